<script lang="ts">
  import { onMount } from 'svelte';
  import type { LessonView, Variant } from '../../ipc/bindings';
  import { commands } from '../../ipc/commands';
  import { gameName } from '../../services/describe/game';
  import { t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { giveUp, practise } from '../../table/practice';
  import { lessonAdvice } from './describe';
  import { Exercise } from './exercise.svelte';
  import ExerciseTable from './ExerciseTable.svelte';

  let { variant, index }: { variant: Variant; index: number } = $props();

  let lessons = $state.raw<LessonView[]>([]);
  const lesson = $derived(lessons[index]);
  const exercise = $derived(lesson && new Exercise(lesson.script, commands.finishLesson));
  const next = $derived(
    index + 1 < lessons.length
      ? {
          label: t('lessons-next'),
          go: () => practise({ screen: 'lesson', variant, index: index + 1 }),
        }
      : { label: t('exercise-finish'), go: navigation.back },
  );

  onMount(() => void commands.lessons(variant).then((all) => (lessons = all), giveUp));
</script>

{#if lesson && exercise}
  <ExerciseTable
    {exercise}
    {next}
    title={t('lessons-heading', {
      game: gameName(variant),
      number: index + 1,
      count: lessons.length,
    })}
    verdict={t('lessons-done')}
    pointing={lesson.idea === 'sowing' || exercise.slip !== null}
    advice={lessonAdvice(lesson, exercise)}
    height={7.2}
  />
{/if}
