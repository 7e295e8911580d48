<!-- @component A still board, as wide as its parent, for menus and explanations. -->
<script lang="ts">
  import type { Position, Side } from '../ipc/bindings';
  import { layOut } from './layout';
  import type { Look } from './look';
  import type { Marks } from './marks';
  import Picture from './Picture.svelte';
  import { Scene } from './scene.svelte';

  interface Props {
    look: Look;
    position: Position;
    /** What it shows, in words. Without this it is decoration. */
    label?: string;
    marks?: Marks;
    near?: Side;
  }

  let { look, position, label, marks, near = 'ember' }: Props = $props();

  const scene = new Scene();
  const geometry = $derived(look.geometry);
  let width = $state(0);
  $effect.pre(() => scene.show(position));
</script>

<div class="diagram" role={label ? 'img' : undefined} aria-label={label} bind:clientWidth={width}>
  {#if width > 0}<Picture
      layout={layOut(geometry, width, width * 0.45, near)}
      {scene}
      {look}
      {marks}
    />{/if}
</div>

<style>
  .diagram {
    width: 100%;
    aspect-ratio: 1 / 0.45;
    contain: size;
  }
</style>
