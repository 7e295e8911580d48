<!-- @component A puzzle that is put forward, with a picture of its board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Diagram from '../../board/Diagram.svelte';
  import type { Position, Variant } from '../../ipc/bindings';
  import { lookOf } from '../../table/look';

  interface Props {
    variant: Variant;
    position: Position;
    title: string;
    detail: string;
    /** The way to it. */
    children: Snippet;
  }

  let { variant, position, title, detail, children }: Props = $props();
</script>

<section>
  <div class="picture"><Diagram look={lookOf(variant)} {position} near={position.turn} /></div>
  <div class="words">
    <h2>{title}</h2>
    <p class="row-hint">{detail}</p>
    {@render children()}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 22px;
    align-items: center;
    padding: min(18px, 4cqw);
    border: 1px solid var(--line);
    border-radius: 20px;
    background: var(--card);
    box-shadow: var(--lift);
  }

  .picture {
    flex: 3 1 16rem;
    min-width: 0;
  }

  .words {
    display: grid;
    flex: 2 1 12rem;
    grid-template-columns: minmax(0, 1fr);
  }

  h2 {
    font-size: 1.4rem;
  }

  p {
    margin-block: 2px 12px;
  }
</style>
