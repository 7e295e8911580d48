<!-- @component The current player's games, ratings and record. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { onMount, tick } from 'svelte';
  import type {
    AnalysisList,
    HistoryEntry,
    HistoryKey,
    HistoryView,
    KeptGame,
    Rating,
  } from '../../ipc/bindings';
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
  import Analyses from './Analyses.svelte';
  import { detailsOf, nameOf, resultOf } from './describe';
  import Rivals from './Rivals.svelte';
  import Tallies from './Tallies.svelte';

  let view = $state.raw<HistoryView>();
  let work = $state.raw<AnalysisList>();
  let ratings = $state.raw<Rating[]>([]);
  let chosen = $state.raw<HistoryEntry & KeptGame>();
  let screen = $state<HTMLElement>();

  const page = $derived(view?.games.page ?? 0);
  const firstPage = useListPage('history', () => page);
  const workPage = $derived(work?.analyses.page ?? 0);
  const firstWorkPage = useListPage('analyses', () => workPage);

  function show(wanted: number): Promise<void> {
    const asked = Promise.all([commands.history(wanted), commands.ratings()]);
    return asked.then((found) => void ([view, ratings] = found), showError);
  }

  function showWork(wanted: number): Promise<void> {
    return commands.analyses(wanted).then((found) => void (work = found), showError);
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
    await tellDeleted(t('history-deleted'));
  }

  async function removeWork(key: HistoryKey): Promise<void> {
    await commands.deleteAnalysis(key);
    await showWork(workPage);
    await tellDeleted(t('history-analysis-deleted'));
  }

  async function tellDeleted(news: string): Promise<void> {
    await tick();
    if (document.activeElement === document.body) screen?.querySelector('h1')?.focus();
    tell(news);
  }

  onMount(() => void Promise.all([show(firstPage), showWork(firstWorkPage)]));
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
    {#if view && work}
      {#each ['damaged', 'newer', 'unreadable'] as const as why (why)}
        {const count = $derived(view[why])}
        {#if count > 0}<Remark text={t(`history-missing-${why}`, { count })} />{/if}
      {/each}
      {#if work.unread > 0}<Remark
          text={t('history-missing-analyses', { count: work.unread })}
        />{/if}
      {#if view.games.total + work.analyses.total > 0}
        <div class="columns">
          <div class="records">
            {#if view.games.total > 0}<GameList games={view.games} {row} onturn={show} />{/if}
            {#if work.analyses.total > 0}
              <Analyses
                analyses={work.analyses}
                onturn={showWork}
                ondelete={(key) => removeWork(key).catch(showError)}
              />
            {/if}
          </div>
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
  {const { key, standing, opponent, position } = $derived(game)}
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
