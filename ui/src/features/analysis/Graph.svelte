<!-- @component The margin through the game. It is a slider: drag it, or use its keys. -->
<script lang="ts">
  import Emblem from '../../board/Emblem.svelte';
  import type { ReviewView, Side } from '../../ipc/bindings';
  import { otherSide } from '../../services/geometry';
  import { t } from '../../services/messages';
  import { plot, SIZE } from './plot';

  interface Props {
    view: ReviewView;
    index: number;
    near: Side;
    onseek: (index: number) => void;
  }

  let { view, index, near, onseek }: Props = $props();

  /** Beyond this many, the dots would hide the line. */
  const MOST_DOTS = 20;
  const PAGE = 10;

  const id = $props.id();
  const last = $derived(view.verdicts.length);
  const { points, exact, estimated, area } = $derived(
    plot(view.margins, near === 'ember' ? 1 : -1),
  );
  const errors = $derived(
    view.verdicts
      .flatMap((verdict, at) => (verdict?.error ? [{ at, ...verdict }] : []))
      .sort((a, b) => b.loss - a.loss)
      .slice(0, MOST_DOTS),
  );
  let slider: HTMLElement;
  let drawing: HTMLElement;

  function drag(event: PointerEvent): void {
    if (event.buttons !== 1) return;
    const { left, width } = drawing.getBoundingClientRect();
    const at = Math.round(((event.clientX - left) / width) * last);
    if (at !== index) onseek(at);
  }

  function onkeydown(event: KeyboardEvent): void {
    const steps = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -PAGE,
      PageUp: PAGE,
    };
    const step = { ...steps, Home: -last, End: last }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    onseek(index + step);
  }

  export function focus(): void {
    slider.focus({ preventScroll: true });
  }
</script>

<div
  class="graph"
  role="slider"
  tabindex="0"
  aria-label={t('review-graph')}
  aria-valuemin={0}
  aria-valuemax={last}
  aria-valuenow={index}
  aria-valuetext={index < last
    ? t('review-at-move', { move: index + 1, moves: last })
    : t('review-at-end')}
  bind:this={slider}
  onpointerdown={drag}
  onpointermove={drag}
  {onkeydown}
>
  <div class="sides">
    {#each [near, otherSide(near)] as side (side)}<span class={side}><Emblem {side} /></span>{/each}
  </div>
  <div class="plot" bind:this={drawing}>
    <svg viewBox="0 0 {SIZE} {SIZE}" preserveAspectRatio="none" aria-hidden="true">
      {#each [near, otherSide(near)] as side, half (side)}
        <clipPath id="{id}-{side}">
          <rect y={(half * SIZE) / 2} width={SIZE} height={SIZE / 2} />
        </clipPath>
        <path class="area {side}" d={area} clip-path="url(#{id}-{side})" />
      {/each}
      <path class="level" d="M0 {SIZE / 2}H{SIZE}" />
      <path d={exact} />
      <path class="estimated" d={estimated} />
    </svg>
    <div class="cursor" style:left="{(100 * index) / last}%"></div>
    {#each errors as { at, grade } (at)}
      <div
        class={['dot', grade, { turning: at === view.turningPoint }]}
        style:left="{points[at]?.x}%"
        style:top="{points[at]?.y}%"
      ></div>
    {/each}
  </div>
</div>

<style>
  .graph {
    display: flex;
    gap: 8px;
    height: 100%;
    padding: min(10px, 6cqh) 12px min(10px, 6cqh) 7px;
    border-radius: 13px;
    background: var(--well);
    cursor: pointer;
    touch-action: none;
  }

  .sides {
    display: grid;
    align-content: space-around;
    font-size: min(13px, 13cqh);
  }

  .sides span {
    display: flex;
    color: var(--side);
  }

  .plot {
    position: relative;
    flex: 1;
    pointer-events: none;
  }

  svg,
  .cursor,
  .dot {
    position: absolute;
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.75;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .area {
    fill: var(--side);
    stroke: none;
    opacity: 0.42;
  }

  .level {
    stroke: var(--soft-ink);
    stroke-width: 1;
    opacity: 0.4;
  }

  .estimated {
    stroke-dasharray: 3 3;
  }

  .cursor {
    inset-block: -4px;
    margin-left: -1px;
    border-left: 2px solid var(--ink);
    border-radius: 1px;
  }

  .dot {
    width: 9px;
    height: 9px;
    margin: -4.5px;
    border: 1.5px solid var(--card);
    border-radius: 50%;
    background: var(--doubtful);
  }

  .mistake,
  .blunder {
    background: var(--bad);
  }

  .blunder {
    border-radius: 1px;
    transform: rotate(45deg) scale(1.1);
  }

  .turning {
    box-shadow: 0 0 0 2px var(--ink);
  }
</style>
