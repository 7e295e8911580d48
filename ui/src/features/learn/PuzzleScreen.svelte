<script lang="ts">
  import { onMount } from 'svelte';
  import type { LocalDay, PuzzleView, Variant } from '../../ipc/bindings';
  import { today } from '../../ipc/clock';
  import { commands } from '../../ipc/commands';
  import { gameName } from '../../services/describe/game';
  import { t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { giveUp, practise } from '../../table/practice';
  import { puzzleAdvice } from './describe';
  import { Exercise } from './exercise.svelte';
  import ExerciseTable from './ExerciseTable.svelte';

  let { variant, index, daily }: { variant: Variant; index: number; daily?: LocalDay } = $props();

  const begun = today();

  let puzzles = $state.raw<PuzzleView[]>([]);
  const puzzle = $derived(puzzles[index]);
  const finish = (helped: boolean): Promise<void> =>
    commands.finishPuzzle(helped ? 'helped' : 'unaided', daily ?? begun);
  const exercise = $derived(puzzle && new Exercise(puzzle.script, finish));
  const unsolved = $derived(puzzles.findIndex(({ solved }, at) => at > index && !solved));
  const next = $derived(
    unsolved < 0 || daily
      ? { label: t('exercise-finish'), go: navigation.back }
      : {
          label: t('puzzle-next'),
          go: () => practise({ screen: 'puzzle', variant, index: unsolved }),
        },
  );

  onMount(() => void commands.puzzles(variant).then((all) => (puzzles = all), giveUp));
</script>

{#if puzzle && exercise}
  <ExerciseTable
    {exercise}
    {next}
    title={t('puzzle-heading', {
      daily: daily !== undefined,
      game: gameName(variant),
      number: index + 1,
      difficulty: t(`puzzles-difficulty-${puzzle.difficulty}`),
    })}
    verdict={t('puzzle-solved')}
    advice={puzzleAdvice(variant, exercise)}
  />
{/if}
