<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { LessonView } from '../../ipc/bindings';
  import { commands } from '../../ipc/commands';
  import Card from '../../kit/Card.svelte';
  import Screen from '../../kit/Screen.svelte';
  import { t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { practise } from '../../table/practice';
  import { describeLesson } from './describe';
  import ExerciseList from './ExerciseList.svelte';

  const tally = (all: LessonView[]): string =>
    t('lessons-tally', { done: all.filter(({ done }) => done).length, count: all.length });
</script>

<Screen onback={navigation.back} title={t('lessons-title')}>
  <ExerciseList load={commands.lessons} {tally}>
    {#snippet children(variant, lessons)}
      <Card>
        {#each lessons as lesson, index (lesson.idea)}
          <button
            data-lesson={index}
            onclick={() => practise({ screen: 'lesson', variant, index })}
          >
            <span class={['badge', { done: lesson.done }]} aria-hidden="true">
              {#if lesson.done}<Check size={20} strokeWidth={3} />{:else}{index + 1}{/if}
            </span>
            <span class="words">
              <span class="row-label">{describeLesson(lesson, 'name')}</span>
              <span class="row-hint">{describeLesson(lesson, 'blurb')}</span>
              {#if lesson.done}<span class="visually-hidden">{t('lessons-done')}</span>{/if}
            </span>
            <ChevronRight size={20} aria-hidden="true" />
          </button>
        {/each}
      </Card>
    {/snippet}
  </ExerciseList>
</Screen>

<style>
  button {
    position: relative;
    display: flex;
    gap: min(14px, 3cqw);
    align-items: center;
    width: 100%;
    padding-inline: 0;
    border-width: 0;
    background: none;
    text-align: start;
  }

  button + button {
    border-top: 1px solid var(--line);
  }

  .words {
    flex: 1;
  }

  .badge {
    display: grid;
    flex: none;
    place-content: center;
    width: 40px;
    height: 40px;
    border: var(--outline);
    border-radius: 50%;
    background: var(--well);
    font: 600 19px / 1 var(--display);
  }

  .done {
    background: var(--good);
    color: var(--card);
  }

  @media (hover: hover) {
    button:hover .row-label {
      color: var(--accent);
    }
  }
</style>
