<!-- @component Every game that was played, and the record against the computer. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { onMount, tick } from 'svelte';
  import { confirm } from '../../services/confirm.svelte';
  import { showError, tell } from '../../services/toast.svelte';
  import { navigation } from '../../services/navigation.svelte';
  import { useBookmark } from '../../table/games/list-page';
  import GameList from '../../table/games/GameList.svelte';
  import GameRow from '../../table/games/GameRow.svelte';
  import GameSheet from '../../table/games/GameSheet.svelte';
  import type { HistoryEntry, HistoryView, KeptGame } from '../../ipc/bindings';
  import { library } from '../../ipc/library';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Page from '../../kit/Screen.svelte';
  import Remark from '../../kit/Remark.svelte';
  import { t } from '../../services/describe';
  import Record from './Tallies.svelte';

  let view = $state.raw<HistoryView>();
  let chosen = $state.raw<HistoryEntry & KeptGame>();
  let screen = $state<HTMLElement>();

  const page = $derived(view?.games.page ?? 0);
  const firstPage = useBookmark('history', () => page);

  const detailsOf = (entry: HistoryEntry): string[] =>
    [entry.standing.ownStart ? t.history.ownStart : '', t.history.date(entry)].filter(Boolean);

  function show(wanted: number): Promise<void> {
    return library.history(wanted).then((shown) => void (view = shown), showError);
  }

  function choose(entry: HistoryEntry): void {
    library.keptGame(entry.key).then((game) => (chosen = { ...entry, ...game }), showError);
  }

  async function remove({ key }: HistoryEntry): Promise<void> {
    if (!(await confirm(t.history.askToDelete))) return;
    chosen = undefined;
    await library.deleteKeptGame(key);
    await show(page);
    await tick();
    if (document.activeElement === document.body) screen?.querySelector('h1')?.focus();
    tell(t.history.deleted);
  }

  onMount(() => void show(firstPage));
</script>

{#snippet row(entry: HistoryEntry)}
  <GameRow
    name={t.history.name(entry)}
    result={t.history.result(entry)}
    details={detailsOf(entry)}
    standing={entry.standing}
    onclick={() => choose(entry)}
  />
{/snippet}

<div class="screen" bind:this={screen}>
  <Page title={t.history.title} wide>
    {#if view}
      {#if view.damaged > 0}<Remark text={t.history.damaged(view.damaged)} />{/if}
      {#if view.newer > 0}<Remark text={t.history.newer(view.newer)} />{/if}
      {#if view.games.total > 0}
        <div class="columns">
          <GameList games={view.games} {row} onturn={show} />
          {#if view.tallies.length > 0}<Record tallies={view.tallies} />{/if}
        </div>
      {:else}
        <div class="empty" data-empty>
          <h2>{t.history.emptyTitle}</h2>
          <p>{t.history.empty}</p>
          <Button kind="primary" onclick={() => navigation.go({ screen: 'newGame' })}>
            {t.menu.newGame}
          </Button>
        </div>
      {/if}
    {:else}
      <p class="empty loading">{t.history.loading}</p>
    {/if}
  </Page>
</div>

{#if chosen}
  {const game = $derived(chosen)}
  {const { key, standing, opponent, record, position } = $derived(game)}
  {const near = $derived(opponent.kind === 'machine' ? opponent.person : 'ember')}
  <Dialog title={t.history.name(game)} onclose={() => (chosen = undefined)}>
    <GameSheet
      source={{ kind: 'kept', key }}
      {standing}
      {position}
      {near}
      result={t.history.result(game)}
      details={[t.files.moves(standing.moves), ...detailsOf(game)]}
      onreplay={() =>
        navigation.go({ screen: 'review', record, title: t.history.name(game), near })}
    >
      {#snippet buttons()}
        <Button icon={Trash} onclick={() => remove(game).catch(showError)}>
          {t.history.delete}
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
