<!-- @component A heading that opens to show its text. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';

  let {
    title,
    open = false,
    children,
  }: { title: string; open?: boolean; children: Snippet } = $props();
</script>

<details bind:open>
  <summary>
    <span class="row-label">{title}</span><ChevronDown size={20} aria-hidden="true" />
  </summary>
  {#if open}<div class="prose">{@render children()}</div>{/if}
</details>

<style>
  summary {
    margin-block: -8px;
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: space-between;
    min-height: 44px;
    border-radius: 10px;
    list-style: none;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] > summary > :global(svg) {
    transform: rotate(180deg);
  }

  div {
    padding-block: 12px 6px;
  }
</style>
