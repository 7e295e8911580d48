<!--
@component The card beside a board. Its height never follows its text, so that the board does not
shift under a finger, and it gives way until the pits are 44 px apart.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `height` is what it takes where there is room, in em. */
  let { height, children }: { height: number; children: Snippet } = $props();
</script>

<div class="card" style:--wanted="{height}em">{@render children()}</div>

<style>
  .card {
    height: var(
      --panel-height,
      clamp(4rem, min(100cqh - var(--least-board) - 128px, 29cqh), var(--wanted))
    );
    border: 1px solid var(--line);
    border-radius: 18px;
    background: var(--card);
    container: panel / size;
  }

  @container screen (orientation: landscape) {
    .card {
      height: var(--panel-height, clamp(4rem, 27cqh, var(--wanted)));
    }
  }
</style>
