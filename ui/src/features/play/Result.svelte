<!-- @component The end of a game: the score, why it ended, and what to do next. -->
<script lang="ts">
  import type { Again, GameView } from '../../ipc/bindings';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import { describeEnding, describeMatchResult, winnerOf } from '../../services/describe/game';
  import { levelName, sideName } from '../../services/describe/players';
  import { SIDES } from '../../services/geometry';
  import { t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { analyse } from '../../table/analyse';
  import SeatPicture from '../../table/people/SeatPicture.svelte';
  import type { Aftermath } from './aftermath';

  interface Props {
    view: GameView;
    aftermath: Aftermath;
    onagain: (how: Again) => void;
    onundo: () => void;
    onclose: () => void;
  }

  let { view, aftermath, onagain, onundo, onclose }: Props = $props();

  const { outcome, position, variant } = $derived(view.board);
  const match = $derived(describeMatchResult(view));
  const rematch = (): void => onagain({ kind: 'rematch' });
</script>

<!-- The last move's announcement ends with the verdict. -->
<Dialog title={t('result-verdict', winnerOf(view))} label={t('result-title')} {onclose} stacked>
  <dl data-result>
    {#each SIDES as side (side)}
      <div class={[side, { won: outcome?.winner === side }]}>
        <dt>
          <span class="picture"><SeatPicture {side} seating={view} /></span><bdi>
            {sideName(side)}
          </bdi>
        </dt>
        <dd>{position.stores[side]}</dd>
      </div>
    {/each}
  </dl>
  {#if outcome}<p>{describeEnding(outcome, variant)}</p>{/if}
  {#if match}<p class="news" data-match>{match}</p>{/if}
  {#if aftermath.text}<p class="news" data-aftermath>{aftermath.text}</p>{/if}

  {#snippet buttons()}
    {const { suggested } = $derived(aftermath)}
    {#if view.match && !view.match.over}
      <Button kind="primary" onclick={() => onagain({ kind: 'nextGame' })}>
        {t('result-next-game')}
      </Button>
    {:else if suggested}
      <Button kind="primary" onclick={() => onagain({ kind: 'against', level: suggested })}>
        {t('result-against', { level: levelName(suggested) })}
      </Button>
      <Button onclick={rematch}>{t('result-rematch')}</Button>
    {:else}
      <Button kind="primary" onclick={rematch}>{t('result-rematch')}</Button>
    {/if}
    <Button onclick={() => analyse({ kind: 'current' })}>{t('analysis-open')}</Button>
    {#if !view.match && (view.seats.ember ?? view.seats.tide)}
      <Button onclick={() => onagain({ kind: 'swapSides' })}>{t('result-swap-sides')}</Button>
    {/if}
    {#if view.canUndo}<Button onclick={onundo}>{t('table-undo')}</Button>{/if}
    <Button onclick={() => navigation.reset()}>{t('home-label')}</Button>
  {/snippet}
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
    display: flex;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
    color: var(--inlay-text);
    font-weight: 700;
  }

  .picture {
    display: grid;
    font-size: 26px;
  }

  bdi {
    min-width: 0;
  }

  dd {
    font: 600 3rem / 1.1 var(--display);
  }

  p {
    color: var(--soft-ink);
    text-align: center;
  }

  .news {
    margin-top: 8px;
    color: var(--ink);
    font-weight: 650;
  }
</style>
