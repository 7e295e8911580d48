<!-- @component A player's picture, as wide as the font is high. -->
<script lang="ts">
  import type { Portrait } from '../../ipc/bindings';
  import { PORTRAITS } from './portraits';

  let { portrait }: { portrait: Portrait } = $props();

  const { icon: Icon, colour } = $derived(PORTRAITS[portrait]);
</script>

<span style:background={colour}><Icon size="0.62em" aria-hidden="true" /></span>

<style>
  span {
    display: grid;
    flex: none;
    place-content: center;
    width: 1em;
    height: 1em;
    border-radius: 50%;
    color: #fff6e4;
    pointer-events: none;
  }
</style>
