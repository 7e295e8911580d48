<script lang="ts">
  import type { PuzzleView } from '../../ipc/bindings';
  import { commands } from '../../ipc/commands';
  import Screen from '../../kit/Screen.svelte';
  import { t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { practise } from '../../table/practice';
  import DailyCard from './DailyCard.svelte';
  import ExerciseList from './ExerciseList.svelte';
  import PuzzleGrid from './PuzzleGrid.svelte';

  const tally = (all: PuzzleView[]): string =>
    t('puzzles-tally', { solved: all.filter(({ solved }) => solved).length, count: all.length });
</script>

<Screen onback={navigation.back} title={t('puzzles-title')}>
  <DailyCard />
  <ExerciseList load={commands.puzzles} {tally}>
    {#snippet children(variant, puzzles)}
      {#each new Set(puzzles.map(({ difficulty }) => difficulty)) as difficulty (variant + difficulty)}
        <PuzzleGrid
          {difficulty}
          {puzzles}
          onopen={(index) => practise({ screen: 'puzzle', variant, index })}
        />
      {/each}
    {/snippet}
  </ExerciseList>
</Screen>
