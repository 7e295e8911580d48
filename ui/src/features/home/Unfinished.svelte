<!-- @component The games that were left unfinished: the newest, and the others on request. -->
<script lang="ts">
  import type { HistoryEntry, Page } from '../../ipc/bindings';
  import { commands } from '../../ipc/commands';
  import { gameTitle } from '../../services/describe/game';
  import { otherSide } from '../../services/geometry';
  import { t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { nearSide } from '../../table/look';
  import SeatPicture from '../../table/people/SeatPicture.svelte';
  import { startMainGame } from '../../table/start';
  import HomeRow from './HomeRow.svelte';

  let { games }: { games: Page<HistoryEntry> } = $props();

  let unfolded = $state(false);

  const shown = $derived(unfolded ? games.items : games.items.slice(0, 1));

  /** Rust sends one page of them, and the rest are in the history. */
  function more(): void {
    if (unfolded) navigation.go({ screen: 'history' });
    unfolded = true;
  }
</script>

{#each shown as game (game.key.id)}
  <HomeRow
    title={t('history-continue')}
    detail={t('home-continue-detail', {
      title: gameTitle(game.standing, game),
      count: game.standing.moves,
      match: game.match?.game ?? 0,
    })}
    onclick={() => startMainGame(() => commands.continueGame(game.key))}
  >
    {#snippet picture()}
      <SeatPicture side={otherSide(nearSide(game.opponent))} seating={game} />
    {/snippet}
  </HomeRow>
{/each}
{#if games.total > shown.length}
  <button onclick={more}>{t('home-more-unfinished', { count: games.total - shown.length })}</button>
{/if}

<style>
  button {
    min-height: 44px;
    margin-block: -8px;
    border: 0;
    border-radius: 14px;
    background: none;
    color: var(--accent);
    font-size: 0.9rem;
    font-weight: 700;
  }
</style>
