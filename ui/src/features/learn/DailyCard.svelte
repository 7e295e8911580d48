<!-- @component Today's puzzle, with a picture of its board. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Play from '@lucide/svelte/icons/play';
  import { onMount } from 'svelte';
  import { showError } from '../../services/toast.svelte';
  import Diagram from '../../board/Diagram.svelte';
  import type { DailyPuzzle, PuzzleView } from '../../ipc/bindings';
  import Button from '../../kit/Button.svelte';
  import { t } from '../../services/describe';
  import { study } from '../../ipc/study';
  import { practise } from '../../table/practice';

  let today = $state.raw<{ daily: DailyPuzzle; puzzle?: PuzzleView }>();

  async function load(): Promise<void> {
    const daily = await study.dailyPuzzle();
    today = { daily, puzzle: (await study.puzzles(daily.variant))[daily.index] };
  }

  const refresh = (): void => void load().catch(showError);
  onMount(refresh);
</script>

<!-- The app may have been put away since yesterday. -->
<svelte:document onvisibilitychange={refresh} />

<section>
  {#if today?.puzzle}
    {const { variant, index, solved } = $derived(today.daily)}
    <div class="picture"><Diagram {variant} position={today.puzzle.script.start} /></div>
    <div class="words">
      <h2>{t.puzzles.daily}</h2>
      <p class="row-hint">{t.puzzles.dailyLine(new Date(), variant, today.puzzle.difficulty)}</p>
      <Button
        kind={solved ? 'plain' : 'primary'}
        icon={solved ? Check : Play}
        onclick={() => practise({ screen: 'puzzle', variant, index, daily: true })}
      >
        {solved ? t.puzzles.dailySolved : t.puzzles.solveDaily}
      </Button>
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 22px;
    align-items: center;
    min-height: 11rem;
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
