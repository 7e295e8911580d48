<!-- @component The open file: its one game, or a list to choose from. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { showError } from '../../services/toast.svelte';
  import { navigation } from '../../services/navigation.svelte';
  import type { FileEntry, FileView } from '../../ipc/bindings';
  import { library } from '../../ipc/library';
  import Dialog from '../../kit/Dialog.svelte';
  import Page from '../../kit/Screen.svelte';
  import { announceInTurn } from '../../services/speech/announcer';
  import { t } from '../../services/describe';
  import { useBookmark } from '../../table/games/list-page';
  import FileGameSheet from './FileGameSheet.svelte';
  import GameList from '../../table/games/GameList.svelte';
  import GameRow from '../../table/games/GameRow.svelte';

  let file = $state.raw<FileView>();
  let chosen = $state.raw<FileEntry>();

  const title = $derived(file?.name ?? t.files.pastedTitle(file?.games.total ?? 1));
  const only = $derived(file?.games.total === 1 ? file.games.items[0] : undefined);
  const firstPage = useBookmark('file', () => file?.games.page ?? 0);

  const nameOf = (entry: FileEntry): string | undefined =>
    entry.kind === 'game' ? t.files.nameOf(entry.tags) : undefined;
  const listedAs = (entry: FileEntry): string => nameOf(entry) ?? t.files.numbered(entry.index);

  function show(page: number): void {
    library.openedFile(page).then((view) => (view ? (file = view) : navigation.back()), showError);
  }

  onMount(() => show(firstPage));

  $effect(() => {
    const entry = chosen ?? only;
    if (entry?.kind === 'game') entry.notices.map(t.files.notice).forEach(announceInTurn);
  });
</script>

{#snippet row(entry: FileEntry)}
  {#if entry.kind === 'game'}
    <GameRow
      name={listedAs(entry)}
      result={t.files.result(entry.standing)}
      details={[t.game.variants[entry.standing.variant], t.files.moves(entry.standing.moves)]}
      standing={entry.standing}
      onclick={() => (chosen = entry)}
    />
  {:else}
    <GameRow
      name={listedAs(entry)}
      result={t.files.unreadable}
      details={[t.files.fault(entry.error)]}
      onclick={() => (chosen = entry)}
    />
  {/if}
{/snippet}

{#if file}
  <Page {title}>
    {#if only?.kind === 'game'}
      <div><FileGameSheet entry={only} title={nameOf(only) ?? title} /></div>
    {:else}
      <GameList games={file.games} {row} onturn={show} />
    {/if}
  </Page>
{/if}

{#if chosen}
  <Dialog
    title={listedAs(chosen)}
    description={chosen.kind === 'fault' ? t.files.fault(chosen.error) : undefined}
    onclose={() => (chosen = undefined)}
  >
    {#if chosen.kind === 'game'}<FileGameSheet entry={chosen} title={listedAs(chosen)} />{/if}
  </Dialog>
{/if}
