<!-- @component The marks that lie on the wood, under the seeds. -->
<script lang="ts">
  import { at, type Layout } from './layout';
  import type { Marks } from './marks';

  let { layout, marks }: { layout: Layout; marks: Marks } = $props();

  const last = $derived(marks.last ?? []);
</script>

{#each layout.places as { place, side, number, hollow, label } (place)}
  {const sown = $derived(last.some(({ pit }) => pit === place))}
  {const emptied = $derived(last.some(({ capturedPits }) => capturedPits.includes(place)))}
  <div class="bowl {side}" style={at(hollow)}>
    <div class={['glow', { on: marks.playable?.includes(place) }]} data-glow={place}></div>
    {#if marks.pressed === place}<div class="pressed"></div>{/if}
    {#if marks.pointed === place}<div class="pointed"></div>{/if}
    {#if marks.preview?.last === place || marks.preview?.capturedPits.includes(place)}
      <div class="foreseen" data-preview={place}></div>
    {/if}
    {#if sown || emptied}
      <svg class="trace" viewBox="-10 -10 20 20" data-last={place}>
        {#if emptied}<path d="M-5-5 5 5M5-5-5 5" />{:else}<circle r="7" /><circle r="1" />{/if}
      </svg>
    {/if}
  </div>
  {#if sown && number !== null}<div class="sown" style={at(label)}></div>{/if}
{/each}

<style>
  .bowl,
  .sown,
  .bowl > * {
    position: absolute;
    border-radius: 999px;
  }

  .bowl > div {
    inset: 0;
  }

  /* Small layers of their own, or each new mark would be given one as large as the board. */
  .bowl,
  .sown {
    will-change: opacity;
  }

  .bowl {
    --line: max(1.5px, var(--cell) * 0.016);
  }

  .glow {
    box-shadow:
      0 0 0 var(--line) var(--glow),
      0 0 calc(var(--line) * 6) calc(var(--line) * 1.5) var(--halo),
      inset 0 0 calc(var(--line) * 6) var(--halo);
    opacity: 0;
    transition: opacity 180ms;
    will-change: opacity;
  }

  .glow.on {
    opacity: 1;
  }

  .pressed {
    background: rgb(255 240 210 / 0.3);
  }

  .pointed {
    background: rgb(255 226 140 / 0.3);
    box-shadow:
      0 0 0 calc(var(--line) * 2.5) #fff3c4,
      0 0 calc(var(--line) * 9) calc(var(--line) * 4) #ffc93c;
  }

  .bowl > .foreseen {
    inset: calc(var(--line) * -1);
    border: calc(var(--line) * 1.5) dashed #fff8ea;
    background: rgb(255 244 220 / 0.14);
  }

  .trace {
    inset: 0;
    width: calc(var(--cell) * 0.3);
    margin: auto;
    fill: none;
    stroke: var(--glow);
    stroke-width: 2;
    stroke-linecap: round;
    opacity: 0.75;
  }

  /* The number of a pit that was just sown stays ringed, even once seeds cover the pit's floor. */
  .sown {
    border: 1.5px solid var(--engraving);
    transform: scale(0.86);
  }

  :global([data-theme='contrast']) .bowl {
    --line: max(3px, var(--cell) * 0.035);
  }
</style>
