<!-- @component The carved slab. Nothing on it changes during a game, so it is painted once. -->
<script lang="ts">
  import { SIDES } from '../services/geometry';
  import { GRAIN } from './grain';
  import { at, type Layout } from './layout';

  let { layout }: { layout: Layout } = $props();

  /** Between the counts, each side has its own inlay, pointing the way it sows. */
  const INLAYS = {
    ember: 'M-4-6 5 0-4 6-1.500 0Z',
    tide: 'M-4-4.500Q0 0-4 4.500M.5-6.500Q6.500 0 .5 6.500',
  };
  const turn = $derived(layout.upright ? 90 : 0);
</script>

<div class="wood">
  <div class="slab">
    <svg viewBox={layout.upright ? '-460 0 460 1000' : '0 0 1000 460'} preserveAspectRatio="none">
      <g transform="rotate({turn})">
        {#each GRAIN as { path, width, opacity, light, dashes }, index (index)}
          <path
            class={{ light }}
            d={path}
            stroke-width={width}
            stroke-opacity={opacity}
            stroke-dasharray={dashes}
          />
        {/each}
      </g>
    </svg>
  </div>
  <div class="groove" style={at(layout.groove)}></div>
  {#each SIDES as side (side)}
    <div class="stain {side}" style={at(layout.bands[side])}></div>
  {/each}
  {#each layout.places as { place, side, number, hollow, count } (place)}
    <div class="hollow {side}" style={at(hollow)}></div>
    {#if number === null}<div class="stain {side}" style={at(count)}></div>{/if}
  {/each}
  <svg class="inlays" viewBox="0 0 {layout.width} {layout.height}">
    {#each layout.places as { place, side, number, count } (place)}
      {#if number !== null && number < layout.geometry.pitsPerRow}
        <path
          class={side}
          d={INLAYS[side]}
          transform="translate({count.x} {count.y}) rotate({turn +
            (side === layout.near ? 0 : 180)})
            translate({layout.cell / 2}) scale({layout.countSize / 30})"
        />
      {/if}
    {/each}
  </svg>
</div>

<style>
  .wood {
    /* One hundredth of the distance between pits. The light comes from the top left. */
    --u: calc(var(--cell) / 100);
    position: absolute;
    inset: 0;
    will-change: transform;
  }

  .wood > *,
  .slab svg,
  .slab::after {
    position: absolute;
  }

  svg {
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .slab {
    inset: 0;
    overflow: hidden;
    border-radius: calc(var(--u) * 34);
    background: linear-gradient(155deg, var(--wood-light), var(--wood) 45%, var(--wood-dark));
    box-shadow:
      0 calc(var(--u) * 5) 0 var(--wood-edge),
      0 calc(var(--u) * 6) calc(var(--u) * 3) rgb(20 8 0 / 0.45),
      calc(var(--u) * 2) calc(var(--u) * 13) calc(var(--u) * 18) var(--board-shadow);
  }

  .slab path {
    fill: none;
    stroke: #3d1c05;
  }

  .slab path.light {
    stroke: #ffe2b0;
  }

  /* The bevel. */
  .slab::after {
    content: '';
    inset: 0;
    border-radius: inherit;
    box-shadow:
      inset 0 1px 0 rgb(255 240 210 / 0.5),
      inset calc(var(--u) * 2) calc(var(--u) * 3.5) calc(var(--u) * 3) rgb(255 228 180 / 0.36),
      inset calc(var(--u) * -2) calc(var(--u) * -3.5) calc(var(--u) * 4) rgb(45 18 0 / 0.42);
  }

  .hollow {
    border-radius: 999px;
    background:
      radial-gradient(ellipse 60% 55% at 62% 70%, var(--sheen), transparent),
      linear-gradient(var(--wash), var(--wash)), rgb(40 18 4 / 0.36);
    box-shadow:
      inset calc(var(--u) * 2) calc(var(--u) * 3) calc(var(--u) * 2.5) rgb(22 7 0 / 0.5),
      inset calc(var(--u) * 6) calc(var(--u) * 11) calc(var(--u) * 14) rgb(22 7 0 / 0.58),
      inset calc(var(--u) * -3) calc(var(--u) * -5) calc(var(--u) * 7) rgb(255 214 150 / 0.27),
      calc(var(--u) * 0.8) calc(var(--u) * 1.5) calc(var(--u) * 1.2) rgb(255 232 190 / 0.55),
      calc(var(--u) * -0.8) calc(var(--u) * -1.4) calc(var(--u) * 2) rgb(45 18 0 / 0.4);
  }

  .groove {
    background: rgb(45 18 0 / 0.38);
    box-shadow: 1px 1px 0 var(--engraving-edge);
  }

  .stain {
    border-radius: calc(var(--count-size) * 0.72);
    background: var(--stain);
    opacity: 0.86;
    box-shadow:
      inset calc(var(--u) * 0.6) calc(var(--u) * 1.5) calc(var(--u) * 2.5) rgb(10 3 0 / 0.6),
      calc(var(--u) * 0.4) calc(var(--u) * 1) calc(var(--u) * 0.6) rgb(255 232 190 / 0.5);
  }

  .inlays .ember {
    fill: var(--inlay);
  }

  .inlays .tide {
    fill: none;
    stroke: var(--inlay);
    stroke-width: 1.7;
    stroke-linecap: round;
  }

  :global([data-theme='contrast']) .slab svg,
  :global([data-theme='contrast']) .slab::after {
    display: none;
  }

  :global([data-theme='contrast']) :is(.slab, .hollow, .stain) {
    background: #000;
    opacity: 1;
    box-shadow: 0 0 0 2px var(--side, #fff);
  }
</style>
