<!-- @component Related rows on one surface, under a small heading. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title?: string; children: Snippet } = $props();
</script>

<section>
  {#if title}<h2 class="eyebrow">{title}</h2>{/if}
  <div>{@render children()}</div>
</section>

<style>
  div {
    padding-inline: min(18px, 4cqw);
    border: 1px solid var(--line);
    border-radius: 20px;
    background: var(--card);
    box-shadow: var(--lift);
  }

  div > :global(*) {
    padding-block: 12px;
  }

  div > :global(* + *) {
    border-top: 1px solid var(--line);
  }
</style>
