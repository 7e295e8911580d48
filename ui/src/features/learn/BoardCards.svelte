<!-- @component Lessons or packs of puzzles to choose from, each with a picture of its board. -->
<script lang="ts" module>
  import type { Position, Variant } from '../../ipc/bindings';

  export interface BoardCard {
    key: string;
    position: Position;
    name: string;
    blurb: string;
    /** How far the player has come with it. */
    tally?: string;
    done: boolean;
    open: () => void;
  }
</script>

<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Diagram from '../../board/Diagram.svelte';
  import { lookOf } from '../../table/look';

  let { variant, cards }: { variant: Variant; cards: BoardCard[] } = $props();
</script>

<div class="cards">
  {#each cards as { key, position, name, blurb, tally, done, open } (variant + key)}
    <button data-card={key} onclick={open}>
      <span class="words">
        <span class="row-label">{name}</span>
        <span class="row-hint">{blurb}</span>
        {#if tally}
          <span class={['row-hint', 'tally', { done }]}>
            {#if done}<CircleCheck size="1.1em" aria-hidden="true" />{/if}
            {tally}
          </span>
        {/if}
      </span>
      <span class="picture">
        <Diagram look={lookOf(variant)} {position} near={position.turn} />
      </span>
    </button>
  {/each}
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 16rem), 1fr));
    gap: 12px;
  }

  button {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 12px;
    align-content: start;
    align-items: center;
    padding: min(12px, 3cqw);
    border: 1px solid var(--line);
    border-radius: 18px;
    background: var(--card);
    box-shadow: var(--lift);
    text-align: start;
  }

  .picture,
  .words {
    flex: 1 1 9rem;
    min-width: 0;
  }

  .picture {
    order: -1;
  }

  .tally {
    display: flex;
    gap: 0.3em;
    align-items: center;
    font-weight: 700;
  }

  .done {
    color: var(--good);
  }

  @media (hover: hover) {
    button:hover {
      border-color: var(--accent);
    }
  }
</style>
