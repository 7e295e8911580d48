<!-- @component The board as it looks, with nothing to press and nothing for a screen reader. -->
<script lang="ts">
  import type { Variant } from '../ipc/bindings';
  import Callouts from './Callouts.svelte';
  import Figures from './Figures.svelte';
  import type { Layout } from './layout';
  import type { Marks } from './marks';
  import { MATERIALS } from '../services/material';
  import Rings from './Rings.svelte';
  import type { Scene } from './scene.svelte';
  import Seeds from './Seeds.svelte';
  import Wood from './Wood.svelte';

  interface Props {
    layout: Layout;
    scene: Scene;
    variant: Variant;
    marks?: Marks;
    pitCounts?: boolean;
    faceToFace?: boolean;
    /** Whether callouts face the far player. */
    turned?: boolean;
  }

  let {
    layout,
    scene,
    variant,
    marks = {},
    pitCounts = true,
    faceToFace = false,
    turned = false,
  }: Props = $props();
</script>

<div
  class="picture"
  aria-hidden="true"
  style:width="{layout.width}px"
  style:height="{layout.height}px"
  style:--cell="{layout.cell}px"
  style:--count-size="{layout.countSize}px"
  style:--label-size="{layout.labelSize}px"
>
  <Wood {layout} />
  <Rings {layout} {marks} />
  <Figures {layout} counts={scene.counts} {pitCounts} {faceToFace} />
  <!-- Seeds jump, rather than glide, to their places on a board of another size. -->
  {#key layout}<Seeds {layout} {scene} material={MATERIALS[variant]} />{/key}
  <Callouts {layout} {scene} {marks} {turned} />
</div>

<style>
  .picture {
    position: relative;
    isolation: isolate;
    pointer-events: none;
    forced-color-adjust: none;
  }
</style>
