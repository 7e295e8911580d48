<script lang="ts">
  import { onMount } from 'svelte';
  import { navigation } from '../../services/navigation.svelte';
  import type { PuzzleView, Variant } from '../../ipc/bindings';
  import { t } from '../../services/describe';
  import { study } from '../../ipc/study';
  import { giveUp, practise } from '../../table/practice';
  import { Exercise } from './exercise.svelte';
  import ExerciseTable from './ExerciseTable.svelte';

  let {
    variant,
    index,
    daily = false,
  }: { variant: Variant; index: number; daily?: boolean } = $props();

  let puzzles = $state.raw<PuzzleView[]>([]);
  const puzzle = $derived(puzzles[index]);
  const finish = (helped: boolean): Promise<void> =>
    study.finishPuzzle(helped ? 'helped' : 'unaided');
  const exercise = $derived(puzzle && new Exercise(puzzle.script, finish));
  const unsolved = $derived(puzzles.findIndex(({ solved }, at) => at > index && !solved));
  const next = $derived(
    unsolved < 0 || daily
      ? { label: t.study.finish, go: () => navigation.back() }
      : {
          label: t.puzzles.next,
          go: () => practise({ screen: 'puzzle', variant, index: unsolved }),
        },
  );

  onMount(() => void study.puzzles(variant).then((all) => (puzzles = all), giveUp));
</script>

{#if puzzle && exercise}
  <ExerciseTable
    {exercise}
    {next}
    title={t.puzzles.heading(variant, index, puzzle.difficulty, daily)}
    verdict={t.puzzles.done}
    advice={t.puzzles.advice(exercise)}
  />
{/if}
