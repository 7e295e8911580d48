<!-- @component A move at its shortest: its player's sign and the pit's number. -->
<script lang="ts">
  import Emblem from '../../board/Emblem.svelte';
  import type { Pit, Variant } from '../../ipc/bindings';
  import { geometryOf } from '../../services/about';

  let { pit, variant }: { pit: Pit; variant: Variant } = $props();

  const side = $derived(geometryOf(variant).ownerOf(pit));
</script>

<span class={side}><Emblem {side} />{geometryOf(variant).pitNumber(pit)}</span>

<style>
  span {
    display: inline-flex;
    gap: 0.1em;
    align-items: center;
    color: var(--chip, var(--side));
    font-weight: 800;
    white-space: nowrap;
  }

  span > :global(svg) {
    font-size: 0.78em;
  }
</style>
