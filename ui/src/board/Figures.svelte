<!-- @component What is written on the board: counts, the stores' names and the pits' numbers. -->
<script lang="ts">
  import type { BySide } from '../ipc/bindings';
  import Counter from './Counter.svelte';
  import { at, type Layout } from './layout';
  import PlaqueName from './PlaqueName.svelte';

  interface Props {
    layout: Layout;
    counts: number[];
    names: BySide<string>;
    pitCounts: boolean;
    /** Whether the far player's text is turned to face them. */
    faceToFace: boolean;
  }

  let { layout, counts, names, pitCounts, faceToFace }: Props = $props();
</script>

{#each layout.places as { place, side, number, count, label } (place)}
  {const turned = $derived(faceToFace && side !== layout.near)}
  {const value = $derived(counts[place] ?? 0)}
  {const classes = $derived({ turned, facing: faceToFace, underlined: /[69]/.test(String(value)) })}
  {#if number === null}
    <div class={['figure', 'store', side, classes]} data-count={place} style={at(count)}>
      <PlaqueName {side} name={names[side]} room={count.width * 0.94} />
      <Counter {value} />
    </div>
  {:else}
    {#if pitCounts}
      <div class={['figure', classes, { none: value === 0 }]} data-count={place} style={at(count)}>
        <Counter {value} />
      </div>
    {/if}
    <div class={['figure', 'number', { turned }]} style={at(label)}>{number}</div>
  {/if}
{/each}

<style>
  .figure {
    position: absolute;
    display: grid;
    place-content: center;
    place-items: center;
    color: var(--on-stain);
    font-size: var(--count-size);
    font-weight: 800;
    will-change: opacity;
  }

  .none {
    opacity: 0.68;
  }

  .turned {
    transform: rotate(180deg);
  }

  /* As on a die: from across the table a 6 would read as a 9. */
  .facing::after {
    content: '';
    width: 0.6em;
    height: 0.08em;
    margin: -0.1em 0 0.02em;
    border-radius: 1em;
    background: currentColor;
    opacity: 0;
  }

  .underlined::after {
    opacity: 1;
  }

  .store {
    font-size: min(var(--count-size) * 1.4, var(--cell) * 0.5);
  }

  .number {
    color: var(--engraving);
    font: 600 var(--label-size) / 1 var(--display);
    text-shadow: 0 1px 0 var(--engraving-edge);
  }
</style>
