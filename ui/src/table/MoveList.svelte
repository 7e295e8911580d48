<script lang="ts">
  import Emblem from '../board/Emblem.svelte';
  import type { GameView } from '../ipc/bindings';
  import Dialog from '../kit/Dialog.svelte';
  import { geometryOf } from '../services/about';
  import { describeMoves } from '../services/describe/moves';
  import { t } from '../services/messages';

  let { view, onclose }: { view: GameView; onclose: () => void } = $props();
</script>

<Dialog
  title={t('table-moves')}
  description={view.moves.length ? undefined : t('table-no-moves')}
  {onclose}
>
  <ol reversed>
    {#each [...view.moves.entries()].reverse() as [index, move] (index)}
      {const side = $derived(geometryOf(view.board.variant).ownerOf(move.pit))}
      <li class={side}>
        <span class="number">{index + 1}</span>
        <span class="emblem"><Emblem {side} /></span>
        {describeMoves([move], view.board.variant)}
      </li>
    {/each}
  </ol>
</Dialog>

<style>
  ol {
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    gap: 0.6em;
    align-items: baseline;
    padding-block: 0.5em;
    border-top: 1px solid var(--line);
  }

  .number {
    flex: 0 0 1.5em;
    color: var(--soft-ink);
    text-align: end;
  }

  .emblem {
    color: var(--side);
    translate: 0 0.12em;
  }
</style>
