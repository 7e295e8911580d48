<!-- @component Every seed of a scene. They move by transform alone. -->
<script lang="ts">
  import { Heap } from './heap';
  import type { Layout } from './layout';
  import type { Material } from '../services/material';
  import Piece from './Piece.svelte';
  import type { SeedState } from './piles';
  import type { Scene } from './scene.svelte';

  let { layout, scene, material }: { layout: Layout; scene: Scene; material: Material } = $props();

  const GOLDEN_ANGLE = 2.4;

  const heaps = $derived(
    layout.places.map(({ hollow, place }) => new Heap(hollow, layout.seedSize, place)),
  );

  function transform({ place, rank, held }: SeedState): string {
    const size = layout.seedSize;
    const bowl = layout.places[place]?.hollow;
    if (held && bowl) {
      const reach = size * 0.42 * Math.sqrt(Math.min(rank, 11 + (rank % 4)) + 0.4);
      const x = bowl.x + Math.cos(rank * GOLDEN_ANGLE) * reach;
      const y = bowl.y + Math.sin(rank * GOLDEN_ANGLE) * reach - size * 0.7;
      return `translate(${x}px, ${y}px) scale(1.28)`;
    }
    const { x, y, layer } = heaps[place]?.spot(rank) ?? { x: 0, y: 0, layer: 0 };
    return `translate(${x}px, ${y}px) scale(${1 + Math.min(layer, 4) * 0.025})`;
  }
</script>

<div class="seeds" style:font-size="{layout.seedSize}px">
  {#each scene.seeds as seed, id (id)}
    <div
      class={['seed', { held: seed.held }]}
      data-in={seed.held ? 'hand' : seed.place}
      style:transform={transform(seed)}
      style:transition-duration="{scene.glideMs}ms"
      style:z-index={seed.rank + (seed.held ? 100 : 0)}
    >
      <Piece {id} {material} />
    </div>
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
    /* The duration is set on each seed: as a variable it would restyle every piece inside. */
    transition: transform 0s cubic-bezier(0.35, 0.1, 0.3, 1);
    will-change: transform;
  }

  /* Seeds still arrive one at a time, but none is seen travelling. */
  @media (prefers-reduced-motion: reduce) {
    .held {
      opacity: 0;
    }
  }
</style>
