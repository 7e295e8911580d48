<!-- @component A game's result and a few facts, which break between one another rather than inside. -->
<script lang="ts">
  let { result, details }: { result: string; details: string[] } = $props();
</script>

<span class="details row-hint">
  <b>{result}</b>
  {#each details as detail (detail)}<span>{detail}</span>{/each}
</span>

<style>
  .details {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.75em;
  }

  b {
    color: var(--ink);
  }
</style>
