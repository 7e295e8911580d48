<!-- @component The graph in words: the turning point, each side's errors, and a way to each. -->
<script lang="ts">
  import Emblem from '../../board/Emblem.svelte';
  import type { Grade, ReviewView, Side, Variant } from '../../ipc/bindings';
  import Dialog from '../../kit/Dialog.svelte';
  import { geometryOf } from '../../services/about';
  import { sideName } from '../../services/describe/players';
  import { SIDES } from '../../services/geometry';
  import { t } from '../../services/messages';
  import { describeCost, describeTurningPoint } from './describe';
  import GradeBadge from './GradeBadge.svelte';

  interface Props {
    view: ReviewView;
    variant: Variant;
    onseek: (index: number) => void;
    onclose: () => void;
  }

  let { view, variant, onseek, onclose }: Props = $props();

  /** A very long game lists only its costliest errors. */
  const MOST_LISTED = 100;
  const TALLIED = ['blunder', 'mistake', 'inaccuracy'] as const;

  const geometry = $derived(geometryOf(variant));

  const errors = $derived(
    view.verdicts.flatMap((verdict, index) => (verdict?.error ? [{ index, verdict }] : [])),
  );
  const listed = $derived(
    [...errors]
      .sort((a, b) => b.verdict.loss - a.verdict.loss)
      .slice(0, MOST_LISTED)
      .sort((a, b) => a.index - b.index),
  );
  const count = (side: Side, grade: Grade): number =>
    errors.filter(
      ({ verdict }) => geometry.ownerOf(verdict.pit) === side && verdict.grade === grade,
    ).length;
</script>

<Dialog title={t('review-summary')} description={describeTurningPoint(view, variant)} {onclose}>
  <table>
    <thead>
      <tr>
        <td></td>
        {#each SIDES as side (side)}<th scope="col" class={side}>{sideName(side)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each TALLIED as grade (grade)}
        <tr>
          <th scope="row">{t(`review-tally-${grade}`)}</th>
          {#each SIDES as side (side)}<td>{count(side, grade)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#each listed as { index, verdict } (index)}
    {const side = $derived(geometry.ownerOf(verdict.pit))}
    <button class={[side, { turning: index === view.turningPoint }]} onclick={() => onseek(index)}>
      <span class="emblem"><Emblem {side} /></span>
      <span class="words">
        <span class="row-label">
          {t('review-error-move', { move: index + 1, turning: index === view.turningPoint })}
        </span>
        <span class="row-hint">{describeCost(verdict, variant)}</span>
      </span>
      <GradeBadge {verdict} />
    </button>
  {/each}
  <p class="row-hint">{t('review-legend')}</p>
</Dialog>

<style>
  table {
    width: 100%;
    margin-block: 10px;
    border-collapse: collapse;
    font-size: min(1rem, 6.4vw);
    text-align: center;
    white-space: nowrap;
  }

  thead th {
    color: var(--side);
  }

  tbody th {
    font-weight: 600;
    text-align: start;
  }

  button {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 0.6em;
    align-items: center;
    width: 100%;
    padding: 0.5em 0;
    border: 0;
    border-top: 1px solid var(--line);
    background: none;
    text-align: start;
  }

  .emblem,
  .turning .row-label {
    color: var(--side);
  }

  .words {
    flex: 1 1 6em;
  }

  p {
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
</style>
