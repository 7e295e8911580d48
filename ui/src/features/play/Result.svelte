<!-- @component The end of a game: the score, why it ended, and what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Emblem from '../../board/Emblem.svelte';
  import type { GameView, Outcome } from '../../ipc/bindings';
  import Dialog from '../../kit/Dialog.svelte';
  import { describeEnding, winnerOf } from '../../services/describe/game';
  import { playerName } from '../../services/describe/players';
  import { SIDES } from '../../services/geometry';
  import { t } from '../../services/messages';

  interface Props {
    view: GameView;
    outcome: Outcome;
    onclose: () => void;
    buttons: Snippet;
  }

  let { view, outcome, onclose, buttons }: Props = $props();
</script>

<!-- The last move's announcement ends with the verdict. -->
<Dialog
  title={t('result-verdict', winnerOf(view))}
  label={t('result-title')}
  {onclose}
  {buttons}
  stacked
>
  <dl data-result>
    {#each SIDES as side (side)}
      <div class={[side, { won: outcome.winner === side }]}>
        <dt><Emblem {side} /> {playerName(side, view.opponent)}</dt>
        <dd>{view.board.position.stores[side]}</dd>
      </div>
    {/each}
  </dl>
  <p>{describeEnding(outcome.reason, view.board.variant)}</p>
</Dialog>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 12px;
    margin: 6px 5px 14px;
  }

  dl > div {
    flex: 1 1 6em;
    padding: 0.7em 0.4em 0.5em;
    border: var(--outline);
    border-radius: 18px;
    background: var(--stain);
    color: var(--on-stain);
    text-align: center;
  }

  .won {
    box-shadow:
      0 0 0 2px var(--card),
      0 0 0 5px var(--side);
  }

  dt {
    color: var(--inlay-text);
    font-weight: 700;
  }

  dt :global(svg) {
    vertical-align: -0.12em;
  }

  dd {
    font: 600 3rem / 1.1 var(--display);
  }

  p {
    color: var(--soft-ink);
    text-align: center;
  }
</style>
