<!-- @component A side's sign, a flame or a wave, so that colour is never the only difference. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import Waves from '@lucide/svelte/icons/waves';
  import type { Side } from '../ipc/bindings';

  let { side }: { side: Side } = $props();
</script>

{#if side === 'ember'}
  <Flame size="1em" fill="currentColor" aria-hidden="true" />
{:else}
  <Waves size="1em" strokeWidth={2.6} aria-hidden="true" />
{/if}
