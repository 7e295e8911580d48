<!-- @component The picture of whoever plays a side, or for a guest that side's sign. -->
<script lang="ts">
  import Emblem from '../../board/Emblem.svelte';
  import type { Side } from '../../ipc/bindings';

  import { players } from '../../services/players.svelte';
  import type { Seating } from '../../services/seating.svelte';
  import LevelPicture from './LevelPicture.svelte';
  import PlayerPicture from './PlayerPicture.svelte';

  let { side, seating }: { side: Side; seating: Seating } = $props();

  const { opponent, seats } = $derived(seating);
  const profile = $derived(players.seated(seats[side]));
</script>

{#if opponent.kind === 'machine' && opponent.person !== side}
  <LevelPicture level={opponent.level} />
{:else if profile}
  <PlayerPicture portrait={profile.portrait} />
{:else}
  <Emblem {side} />
{/if}
