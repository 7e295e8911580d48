<!--
@component The card beside a board. Its height never follows its text, so that the board does not
shift under a finger, and it gives way until the pits are 44 px apart.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `height` is what it takes where there is room, in rem. */
  let { height, children }: { height: number; children: Snippet } = $props();
</script>

<div class="card" style:--wanted="{height}rem">{@render children()}</div>

<style>
  .card {
    height: clamp(64px, min(100cqh - 490px, 29cqh), var(--wanted));
    margin-bottom: 2px;
    border: 1px solid var(--line);
    border-radius: 18px;
    background: var(--card);
    container: panel / size;
  }

  @container screen (orientation: landscape) {
    .card {
      height: var(--panel-height, clamp(64px, 27cqh, var(--wanted)));
    }
  }

  @container screen (max-height: 30rem) and (orientation: landscape) {
    .card {
      height: min(100cqh - 84px, var(--wanted) * 1.9);
    }
  }
</style>
