<!-- @component What is written on the board: counts, the stores' names and the pits' numbers. -->
<script lang="ts">
  import { t } from '../wording';
  import Counter from './Counter.svelte';
  import Emblem from './Emblem.svelte';
  import { at, type Layout } from './layout';
  import { isStore, ownerOf, pitNumber } from './places';

  interface Props {
    layout: Layout;
    counts: number[];
    pitCounts: boolean;
    /** Whether the far player's text is turned to face them. */
    faceToFace: boolean;
  }

  let { layout, counts, pitCounts, faceToFace }: Props = $props();
</script>

{#each layout.places as { place, count, label } (place)}
  {const side = $derived(ownerOf(place))}
  {const turned = $derived(faceToFace && side !== layout.near)}
  {const value = $derived(counts[place] ?? 0)}
  {#if isStore(place)}
    <div class={['figure', 'store', side, { turned }]} data-count={place} style={at(count)}>
      <span class="name"><Emblem {side} />{t.game.sides[side]}</span>
      <Counter {value} />
    </div>
  {:else}
    {#if pitCounts}
      <div class={['figure', { turned, none: value === 0 }]} data-count={place} style={at(count)}>
        <Counter {value} />
      </div>
    {/if}
    <div class={['figure', 'number', { turned }]} style={at(label)}>{pitNumber(place)}</div>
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

  .store {
    font-size: min(var(--count-size) * 1.4, var(--cell) * 0.5);
  }

  .name {
    display: flex;
    gap: 0.25em;
    align-items: center;
    margin-block: 0.25em -0.25em;
    color: var(--inlay-text);
    font: 600 min(var(--count-size) * 0.56, var(--cell) * 0.225) / 1.2 var(--display);
  }

  .number {
    color: var(--engraving);
    font: 600 var(--label-size) / 1 var(--display);
    text-shadow: 0 1px 0 var(--engraving-edge);
  }
</style>
