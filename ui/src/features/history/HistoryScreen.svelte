<!-- @component The current player's games, ratings and record. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { onMount, tick } from 'svelte';
  import type { HistoryEntry, HistoryView, KeptGame, Rating } from '../../ipc/bindings';
  import { commands } from '../../ipc/commands';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Remark from '../../kit/Remark.svelte';
  import Screen from '../../kit/Screen.svelte';
  import { confirm } from '../../services/confirm.svelte';
  import { t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { showError, tell } from '../../services/toast.svelte';
  import GameList from '../../table/games/GameList.svelte';
  import GameRow from '../../table/games/GameRow.svelte';
  import GameSheet from '../../table/games/GameSheet.svelte';
  import { useListPage } from '../../table/games/list-page';
  import { nearSide } from '../../table/look';
  import Ratings from '../../table/people/Ratings.svelte';
  import { startMainGame } from '../../table/start';
  import { detailsOf, nameOf, resultOf } from './describe';
  import Rivals from './Rivals.svelte';
  import Tallies from './Tallies.svelte';

  let view = $state.raw<HistoryView>();
  let ratings = $state.raw<Rating[]>([]);
  let chosen = $state.raw<HistoryEntry & KeptGame>();
  let screen = $state<HTMLElement>();

  const page = $derived(view?.games.page ?? 0);
  const firstPage = useListPage('history', () => page);

  function show(wanted: number): Promise<void> {
    const asked = Promise.all([commands.history(wanted), commands.ratings()]);
    return asked.then((found) => void ([view, ratings] = found), showError);
  }

  function choose(entry: HistoryEntry): void {
    commands.keptGame(entry.key).then((game) => (chosen = { ...entry, ...game }), showError);
  }

  async function remove({ key }: HistoryEntry): Promise<void> {
    const question = {
      title: t('history-delete-title'),
      text: t('history-delete-text'),
      yes: t('history-delete-yes'),
      no: t('history-delete-no'),
    };
    if (!(await confirm(question))) return;
    chosen = undefined;
    await commands.deleteKeptGame(key);
    await show(page);
    await tick();
    if (document.activeElement === document.body) screen?.querySelector('h1')?.focus();
    tell(t('history-deleted'));
  }

  onMount(() => void show(firstPage));
</script>

{#snippet row(entry: HistoryEntry)}
  <GameRow
    name={nameOf(entry)}
    result={resultOf(entry)}
    details={detailsOf(entry)}
    standing={entry.standing}
    onclick={() => choose(entry)}
  />
{/snippet}

<div class="screen" bind:this={screen}>
  <Screen onback={navigation.back} title={t('history-title')} width="60rem">
    {#if view}
      {#each ['damaged', 'newer', 'unreadable'] as const as why (why)}
        {const count = $derived(view[why])}
        {#if count > 0}<Remark text={t(`history-missing-${why}`, { count })} />{/if}
      {/each}
      {#if view.games.total > 0}
        <div class="columns">
          <GameList games={view.games} {row} onturn={show} />
          {#if view.tallies.length + view.rivals.length > 0}
            <div class="records">
              {#if ratings.some(({ games }) => games > 0)}<Ratings {ratings} />{/if}
              {#if view.tallies.length > 0}<Tallies tallies={view.tallies} />{/if}
              {#if view.rivals.length > 0}<Rivals rivals={view.rivals} />{/if}
            </div>
          {/if}
        </div>
      {:else}
        <div class="empty" data-empty>
          <h2>{t('history-empty-title')}</h2>
          <p>{t('history-empty')}</p>
          <Button kind="primary" onclick={() => navigation.go({ screen: 'newGame' })}>
            {t('new-game-title')}
          </Button>
        </div>
      {/if}
    {:else}
      <p class="empty loading">{t('history-loading')}</p>
    {/if}
  </Screen>
</div>

{#if chosen}
  {const game = $derived(chosen)}
  {const { key, standing, opponent, record, position } = $derived(game)}
  {const near = $derived(nearSide(opponent))}
  <Dialog title={nameOf(game)} onclose={() => (chosen = undefined)}>
    <GameSheet
      source={{ kind: 'kept', key }}
      {standing}
      {position}
      {near}
      result={resultOf(game)}
      details={[t('sheet-moves', { count: standing.moves }), ...detailsOf(game)]}
      oncontinue={standing.ending
        ? undefined
        : () => startMainGame(() => commands.continueGame(key))}
      onreplay={() => navigation.go({ screen: 'review', record, title: nameOf(game), near })}
    >
      {#snippet buttons()}
        <Button icon={Trash} onclick={() => remove(game).catch(showError)}>
          {t('history-delete')}
        </Button>
      {/snippet}
    </GameSheet>
  </Dialog>
{/if}

<style>
  .screen {
    height: 100%;
  }

  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: 22px 28px;
    align-items: start;
  }

  .columns > :global(*) {
    flex: 1 1 19rem;
    min-width: 0;
  }

  .columns > :global(:first-child) {
    flex: 2 1 26rem;
  }

  .records {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 22px;
  }

  .empty {
    display: grid;
    gap: 14px;
    justify-items: center;
    max-width: 24rem;
    margin: 14cqh auto 0;
    text-align: center;
  }

  .empty p,
  .loading {
    color: var(--soft-ink);
  }

  /* Seen only when the index has to be rebuilt. */
  .loading {
    animation: appear 200ms 300ms backwards;
  }
</style>
