<!-- @component A computer level's picture, as wide as the font is high. -->
<script lang="ts">
  import type { Level } from '../../ipc/bindings';
  import { about } from '../../services/about';

  const PICTURES = import.meta.glob<string>('./levels/*.svg', { eager: true, import: 'default' });

  let { level }: { level: Level } = $props();

  /** A level that has no picture yet borrows that of the one below. */
  const src = $derived(
    about.levels
      .slice(0, about.levels.indexOf(level) + 1)
      .map((id) => PICTURES[`./levels/${id}.svg`])
      .findLast(Boolean),
  );
</script>

<img {src} alt="" draggable="false" />

<style>
  img {
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
    border-radius: 50%;
    pointer-events: none;
  }
</style>
