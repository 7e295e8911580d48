<!-- @component Whose turn it is, and under that what is being played. -->
<script lang="ts">
  import Emblem from '../board/Emblem.svelte';
  import type { Side } from '../ipc/bindings';

  interface Props {
    side: Side | null;
    status: string;
    title: string;
    /** A line that is always on show. */
    note?: string;
  }

  let { side, status, title, note }: Props = $props();
</script>

<div class="status {side}">
  <p data-status>
    {#if side}<span class="emblem"><Emblem {side} /></span>{/if}
    {status}
  </p>
  <h1>{title}</h1>
  {#if note}<div class="note" data-note>{note}</div>{/if}
</div>

<style>
  .status {
    display: grid;
    align-content: center;
    min-height: 44px;
    padding-inline: 4px;
    text-align: center;
  }

  p {
    font: 600 clamp(1.1rem, 3.4cqmin, 1.7rem) / 1.15 var(--display);
  }

  .emblem {
    color: var(--side);
    font-size: 0.9em;
    vertical-align: -0.1em;
  }

  h1,
  .note {
    color: var(--soft-ink);
    font: 600 clamp(0.78rem, 1.9cqmin, 1rem) / 1.3 var(--text);
  }

  .note {
    color: var(--ink);
    font-weight: 750;
  }

  /* With very large text on a small screen, the board's targets come first. */
  @container screen (max-width: 16rem) or (max-height: 16rem) {
    p {
      font-size: 0.62rem;
      line-height: 1.1;
    }

    .note {
      font-size: 0.42rem;
    }
  }

  @container screen (max-width: 21rem) or (max-height: 21rem) {
    h1 {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
