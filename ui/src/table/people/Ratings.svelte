<!-- @component The current player's rating in each game that has one, with its trend. -->
<script lang="ts">
  import type { Rating } from '../../ipc/bindings';
  import Card from '../../kit/Card.svelte';
  import { gameName } from '../../services/describe/game';
  import { levelName } from '../../services/describe/players';
  import { sentences, t } from '../../services/messages';

  let { ratings }: { ratings: Rating[] } = $props();

  /** A steady rating is not blown up to look like a wild one. */
  const LEAST_SPAN = 100;

  /** A line across a square of 1. */
  function points(trend: number[]): string {
    const [low, high] = [Math.min(...trend), Math.max(...trend)];
    const span = Math.max(high - low, LEAST_SPAN);
    const height = (rating: number): number => 0.5 + ((low + high) / 2 - rating) / span;
    return trend.map((rating, at) => `${at / (trend.length - 1)},${height(rating)}`).join(' ');
  }

  function describeTrend({ trend, rating }: Rating): string {
    const change = rating - (trend[0] ?? rating);
    const way = change === 0 ? 'level' : change > 0 ? 'up' : 'down';
    return t('rating-trend', { way, points: Math.abs(change), games: trend.length - 1 });
  }
</script>

<Card title={t('rating-title')}>
  {#each ratings.filter(({ games }) => games > 0) as own (own.variant)}
    <div class="rating" data-rating={own.variant}>
      <p class="words">
        <span class="row-label">{gameName(own.variant)}</span>
        <span class="row-hint">
          {sentences(describeTrend(own), t('rating-even', { level: levelName(own.suggested) }))}
        </span>
      </p>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <polyline points={points(own.trend)} />
      </svg>
      <p class="figure">
        <b>{own.rating}</b>
        {#if own.provisional}<span class="row-hint">{t('rating-provisional')}</span>{/if}
      </p>
    </div>
  {/each}
  <p class="row-hint">{t('rating-explained')}</p>
</Card>

<style>
  .rating {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 14px;
    align-items: center;
  }

  .words {
    flex: 1 1 8em;
  }

  svg {
    width: 52px;
    height: 26px;
    overflow: visible;
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .figure {
    text-align: end;
  }

  b {
    font: 600 1.4rem / 1.1 var(--display);
  }
</style>
