<!-- @component A game of the open file, with its notices and tags. -->
<script lang="ts">
  import { showError } from '../../services/toast.svelte';
  import { navigation } from '../../services/navigation.svelte';
  import type { FileEntry } from '../../ipc/bindings';
  import { library } from '../../ipc/library';
  import Remark from '../../kit/Remark.svelte';
  import { t } from '../../services/describe';
  import GameSheet from '../../table/games/GameSheet.svelte';

  let { entry, title }: { entry: Extract<FileEntry, { kind: 'game' }>; title: string } = $props();

  /** Shown first, in this order. */
  const LEADING_TAGS = ['South', 'North', 'Title', 'Event', 'Site', 'Date', 'Round'];

  const { index, standing, position, tags, notices } = $derived(entry);
  const ordered = $derived([
    ...LEADING_TAGS.flatMap((lead) => tags.filter(([name]) => name === lead)),
    ...tags.filter(([name]) => !LEADING_TAGS.includes(name)),
  ]);

  async function replay(): Promise<void> {
    const { record, comments } = await library.openedGame(index);
    navigation.go({ screen: 'review', record, title, comments });
  }
</script>

<GameSheet
  source={{ kind: 'opened', index }}
  {standing}
  {position}
  result={t.files.result(standing)}
  details={[t.game.variants[standing.variant], t.files.moves(standing.moves)]}
  onreplay={() => replay().catch(showError)}
>
  {#each notices as notice (notice.kind)}<Remark text={t.files.notice(notice)} />{/each}
</GameSheet>
{#if tags.length > 0}
  <dl>
    {#each ordered as [name, value], place (place)}
      <div>
        <dt class="row-hint">{t.files.tagName(name)}</dt>
        <dd class="prose" dir="auto">{value}</dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 8.5rem), 1fr));
    gap: 10px 16px;
    margin-top: 20px;
    padding-top: 14px;
    border-top: 1px solid var(--line);
  }

  dd {
    font-weight: 700;
    line-height: 1.3;
  }
</style>
