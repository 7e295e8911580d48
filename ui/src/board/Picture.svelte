<!-- @component The board as it looks, with nothing to press and nothing for a screen reader. -->
<script lang="ts">
  import Callouts from './Callouts.svelte';
  import Figures from './Figures.svelte';
  import type { Layout } from './layout';
  import type { Look } from './look';
  import type { Marks } from './marks';
  import Rings from './Rings.svelte';
  import type { Scene } from './scene.svelte';
  import Seeds from './Seeds.svelte';
  import Wood from './Wood.svelte';

  interface Props {
    layout: Layout;
    scene: Scene;
    look: Look;
    marks?: Marks;
    pitCounts?: boolean;
    faceToFace?: boolean;
    /** Whether callouts face the far player. */
    turned?: boolean;
  }

  let {
    layout,
    scene,
    look,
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
  <Figures {layout} counts={scene.counts} names={look.names} {pitCounts} {faceToFace} />
  <!-- Seeds jump, rather than glide, to their places on a board of another size. -->
  {#key layout}<Seeds {layout} {scene} material={look.material} />{/key}
  <Callouts {layout} {scene} {marks} names={look.names} {turned} />
</div>

<style>
  .picture {
    position: relative;
    isolation: isolate;
    pointer-events: none;
    forced-color-adjust: none;
  }
</style>
