<!-- @component Buttons that share a line, and take more when they must. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }

  div > :global(button) {
    flex: 1 1 auto;
  }
</style>
