<!-- @component Something amiss, said in place. Whatever shows it also speaks it, if it is news. -->
<script lang="ts">
  import Info from '@lucide/svelte/icons/info';

  let { text }: { text: string } = $props();
</script>

<p data-remark><Info size="1.2em" aria-hidden="true" />{text}</p>

<style>
  p {
    display: flex;
    gap: 0.55em;
    padding: 0.6em min(0.9em, 14px);
    border: 1px solid var(--accent);
    border-radius: 14px;
    background: var(--card);
    font-size: 0.95rem;
    line-height: 1.3;
  }

  p > :global(svg) {
    color: var(--accent);
  }

  @container screen (max-width: 16rem) {
    p > :global(svg) {
      display: none;
    }
  }
</style>
