<!-- @component A side's name on its store, shrunk to fit. The status and speech give it whole. -->
<script lang="ts">
  import type { Side } from '../ipc/bindings';
  import Emblem from './Emblem.svelte';

  /** `room` is in pixels. */
  let { side, name, room }: { side: Side; name: string; room: number } = $props();

  /** More would be too small to read. */
  const MOST_LETTERS = 9;

  let width = $state(0);

  const short = $derived.by(() => {
    if (name.length <= MOST_LETTERS) return name;
    const letters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
    if (letters.length <= MOST_LETTERS) return name;
    const end = letters.lastIndexOf(' ', MOST_LETTERS);
    return end > 0
      ? letters.slice(0, end).join('')
      : `${letters.slice(0, MOST_LETTERS - 1).join('')}…`;
  });
</script>

<span bind:clientWidth={width} style:scale={width > room ? room / width : undefined}>
  <Emblem {side} /><bdi>{short}</bdi>
</span>

<style>
  span {
    display: flex;
    gap: 0.25em;
    align-items: center;
    margin-block: 0.25em -0.25em;
    color: var(--inlay-text);
    font: 600 min(var(--count-size) * 0.56, var(--cell) * 0.225) / 1.2 var(--display);
    white-space: nowrap;
  }
</style>
