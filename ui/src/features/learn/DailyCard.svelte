<!-- @component Today's puzzle, with a picture of its board. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Play from '@lucide/svelte/icons/play';
  import { onMount } from 'svelte';
  import Diagram from '../../board/Diagram.svelte';
  import type { DailyPuzzle, PuzzleView } from '../../ipc/bindings';
  import { today } from '../../ipc/clock';
  import { commands } from '../../ipc/commands';
  import Button from '../../kit/Button.svelte';
  import { gameName } from '../../services/describe/game';
  import { t } from '../../services/messages';
  import { showError } from '../../services/toast.svelte';
  import { lookOf } from '../../table/look';
  import { practise } from '../../table/practice';

  let featured = $state.raw<{ daily: DailyPuzzle; puzzle?: PuzzleView }>();

  async function load(): Promise<void> {
    const daily = await commands.dailyPuzzle(today());
    featured = { daily, puzzle: (await commands.puzzles(daily.variant))[daily.index] };
  }

  const refresh = (): void => void load().catch(showError);
  onMount(refresh);
</script>

<!-- The app may have been put away since yesterday. -->
<svelte:document onvisibilitychange={refresh} />

<section>
  {#if featured?.puzzle}
    {const { variant, index, solved } = $derived(featured.daily)}
    <div class="picture">
      <Diagram look={lookOf(variant)} position={featured.puzzle.script.start} />
    </div>
    <div class="words">
      <h2>{t('daily-title')}</h2>
      <p class="row-hint">
        {t('daily-details', {
          date: new Date(),
          game: gameName(variant),
          difficulty: t(`puzzles-difficulty-${featured.puzzle.difficulty}`),
        })}
      </p>
      <Button
        kind={solved ? 'plain' : 'primary'}
        icon={solved ? Check : Play}
        onclick={() => practise({ screen: 'puzzle', variant, index, daily: true })}
      >
        {solved ? t('daily-solved') : t('daily-solve')}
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
