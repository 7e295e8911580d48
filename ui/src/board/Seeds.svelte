<!-- @component Every seed of a scene. They move by transform alone. -->
<script lang="ts">
  import { arrangementsOf } from './arrangement';
  import type { Layout } from './layout';
  import type { Material } from '../services/material';
  import Piece from './Piece.svelte';
  import type { SeedState } from './piles';
  import type { Scene } from './scene.svelte';

  let { layout, scene, material }: { layout: Layout; scene: Scene; material: Material } = $props();

  const GOLDEN_ANGLE = 2.4;
  /** The seeds of a handful that can be seen. The rest lie under them, so they need not be moved. */
  const TOP_OF_HAND = 12;
  /** So many of those follow the hand all the same, being the next to fall from it. */
  const NEXT_TO_FALL = 2;

  const heaps = $derived(arrangementsOf(layout));
  const total = $derived(scene.seeds.length);
  /** How each seed's element was last set. */
  const drawn: SeedState[] = [];
  const shaded: boolean[] = [];
  let drawnCounts: number[] = [];
  let holder: HTMLElement;

  function transform({ place, rank, held }: SeedState): string {
    const size = layout.seedSize;
    const bowl = layout.places[place]?.hollow;
    if (held && bowl) {
      const reach = rank < TOP_OF_HAND ? size * 0.42 * Math.sqrt(rank + 0.4) : 0;
      const x = bowl.x + Math.cos(rank * GOLDEN_ANGLE) * reach;
      const y = bowl.y + Math.sin(rank * GOLDEN_ANGLE) * reach - size * 0.7;
      return `translate(${x}px, ${y}px) scale(1.28)`;
    }
    const { x, y, layer } = heaps[place]?.spot(rank) ?? { x: 0, y: 0, layer: 0 };
    return `translate(${x}px, ${y}px) scale(${1 + Math.min(layer, 4) * 0.025})`;
  }

  /** Among pairs only the top layer is in the light, so that an odd seed on it stands out. */
  function isShaded({ place, rank, held }: SeedState, counts: number[]): boolean {
    if (held || !layout.style.kazans) return false;
    const layerOf = (index: number): number => heaps[place]?.spot(index).layer ?? 0;
    return layerOf(rank) < layerOf((counts[place] ?? 1) - 1);
  }

  // Set by hand, and only on the seeds that moved: a template would go over every one at each drop.
  $effect(() => {
    const { seeds, glideMs } = scene;
    const inHand = seeds.filter(({ held }) => held).length;
    const counts: number[] = [];
    for (const { place, held } of seeds) if (!held) counts[place] = (counts[place] ?? 0) + 1;
    drawn.length = shaded.length = Math.min(drawn.length, seeds.length);
    seeds.forEach((seed, id) => {
      const { place, rank, held } = seed;
      const was = drawn[id];
      const buried = held && rank >= TOP_OF_HAND;
      const asItWas = was?.held === held && was.rank === rank;
      const stays = asItWas && (was.place === place || (buried && rank < inHand - NEXT_TO_FALL));
      if (stays && (held || counts[place] === drawnCounts[place])) return;
      const element = holder.children[id] as HTMLElement;
      const inShade = isShaded(seed, counts);
      if (inShade !== (shaded[id] ?? false))
        element.classList.toggle('shaded', (shaded[id] = inShade));
      if (stays) return;
      drawn[id] = seed;
      const { style, dataset } = element;
      style.transitionDuration = `${was && !buried ? glideMs : 0}ms`;
      style.transform = transform(seed);
      if (asItWas && held) return;
      // What goes to a store passes over the pits, and the hand over everything.
      style.zIndex = String(rank + total * (held ? 2 : Number(layout.geometry.isStore(place))));
      style.opacity = buried ? '0' : '';
      dataset.in = held ? 'hand' : String(place);
    });
    drawnCounts = counts;
  });
</script>

<div class="seeds" style:font-size="{layout.seedSize}px" bind:this={holder}>
  {#each { length: total }, id (id)}
    <div class="seed"><Piece {id} {material} /></div>
  {/each}
</div>

<style>
  .seeds {
    position: absolute;
    z-index: 0;
    top: 0;
    left: 0;
  }

  .seed {
    position: absolute;
    top: -0.5em;
    left: -0.5em;
    width: 1em;
    height: 1em;
    transition: transform 0s cubic-bezier(0.35, 0.1, 0.3, 1);
    will-change: var(--layer);
  }

  .seed:global(.shaded > *) {
    filter: brightness(0.52) sepia(0.7) saturate(1.3);
  }

  /* Seeds still arrive one at a time, but none is seen travelling. */
  @media (prefers-reduced-motion: reduce) {
    .seed:global([data-in='hand']) {
      opacity: 0;
    }
  }
</style>
