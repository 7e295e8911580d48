<script lang="ts">
  import { onMount } from 'svelte';
  import { navigation } from '../../services/navigation.svelte';
  import type { LessonView, Variant } from '../../ipc/bindings';
  import { t } from '../../services/describe';
  import { study } from '../../ipc/study';
  import { giveUp, practise } from '../../table/practice';
  import { Exercise } from './exercise.svelte';
  import ExerciseTable from './ExerciseTable.svelte';

  let { variant, index }: { variant: Variant; index: number } = $props();

  let lessons = $state.raw<LessonView[]>([]);
  const lesson = $derived(lessons[index]);
  const exercise = $derived(lesson && new Exercise(lesson.script, study.finishLesson));
  const next = $derived(
    index + 1 < lessons.length
      ? {
          label: t.lessons.next,
          go: () => practise({ screen: 'lesson', variant, index: index + 1 }),
        }
      : { label: t.study.finish, go: () => navigation.back() },
  );

  onMount(() => void study.lessons(variant).then((all) => (lessons = all), giveUp));
</script>

{#if lesson && exercise}
  <ExerciseTable
    {exercise}
    {next}
    title={t.lessons.heading(variant, index, lessons.length)}
    verdict={t.lessons.done}
    pointing={lesson.idea === 'sowing' || exercise.slip !== null}
    advice={t.lessons.advice(lesson, exercise)}
    height={7.2}
  />
{/if}
