<!-- @component One game of a `GameList`. -->
<script lang="ts">
  import Emblem from '../../board/Emblem.svelte';
  import type { Standing } from '../../ipc/bindings';
  import { sideName } from '../../services/describe/players';
  import { SIDES } from '../../services/geometry';
  import Details from './Details.svelte';

  interface Props {
    name: string;
    result: string;
    details: string[];
    standing?: Standing;
    onclick: () => void;
  }

  let { name, result, details, standing, onclick }: Props = $props();
</script>

<li>
  <button type="button" {onclick}>
    <span class="words">
      <span class="row-label">{name}</span>
      <Details {result} {details} />
    </span>
    {#if standing}
      <span class="score">
        {#each SIDES as side (side)}
          <span class={[side, { won: standing.ending?.winner === side }]}>
            <Emblem {side} />
            <span class="visually-hidden">{sideName(side)}</span>
            {standing.stores[side]}
          </span>
        {/each}
      </span>
    {/if}
  </button>
</li>

<style>
  button {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 10px;
    align-items: center;
    width: 100%;
    min-height: 56px;
    padding: 10px min(13px, 3cqw);
    border: 0;
    border-radius: 15px;
    background: none;
    text-align: start;
  }

  button:active {
    background: var(--hover);
  }

  @media (hover: hover) {
    button:hover {
      background: var(--hover);
    }
  }

  .words {
    flex: 1 1 9em;
    min-width: 0;
  }

  .score {
    display: flex;
    gap: 2px;
  }

  .score > span {
    display: flex;
    gap: 0.2em;
    align-items: center;
    justify-content: center;
    min-width: 3.1em;
    padding-block: 0.2em;
    border-radius: 10px;
    color: var(--side);
    font-weight: 800;
    white-space: nowrap;
  }

  .score > .won {
    border: var(--outline);
    background: var(--stain);
    color: var(--on-stain);
  }
</style>
