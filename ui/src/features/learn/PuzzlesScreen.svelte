<script lang="ts">
  import Page from '../../kit/Screen.svelte';
  import { t } from '../../services/describe';
  import { study } from '../../ipc/study';
  import { practise } from '../../table/practice';
  import DailyCard from './DailyCard.svelte';
  import PuzzleGrid from './PuzzleGrid.svelte';
  import Shelf from './ExerciseList.svelte';
</script>

<Page title={t.puzzles.title}>
  <DailyCard />
  <Shelf load={study.puzzles} tally={t.puzzles.tally}>
    {#snippet children(variant, puzzles)}
      {#each new Set(puzzles.map(({ difficulty }) => difficulty)) as difficulty (variant + difficulty)}
        <PuzzleGrid
          {difficulty}
          {puzzles}
          onopen={(index) => practise({ screen: 'puzzle', variant, index })}
        />
      {/each}
    {/snippet}
  </Shelf>
</Page>
