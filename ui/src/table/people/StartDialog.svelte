<!-- @component Chooses who plays on from a position, and starts that game. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameView, Opponent, Side, Variant } from '../../ipc/bindings';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import { t } from '../../services/messages';
  import type { Seats } from '../../services/players.svelte';
  import { preferences } from '../../services/preferences.svelte';
  import { startMainGame } from '../start';
  import { Lineup } from './lineup.svelte';
  import OpponentChoices from './OpponentChoices.svelte';

  interface Props {
    title: string;
    note?: string;
    variant: Variant;
    /** The side that is to move, which is most likely the one that the player wants. */
    first: Side;
    start: (opponent: Opponent, seats: Seats) => Promise<GameView>;
    onclose: () => void;
  }

  let { title, note, variant, first, start, onclose }: Props = $props();

  const lineup = new Lineup(preferences.settings.lastChoice, () => variant);
  lineup.person = untrack(() => first);

  function begin(): void {
    void startMainGame(() => start(lineup.opponent, lineup.seats));
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <div>
    <OpponentChoices {lineup} {first} />
    {#if note}<p class="row-hint">{note}</p>{/if}
  </div>
  {#snippet buttons()}
    <Button kind="primary" onclick={begin}>{t('new-game-start')}</Button>
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }
</style>
