<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Card from '../../kit/Card.svelte';
  import Page from '../../kit/Screen.svelte';
  import { t } from '../../services/describe';
  import { study } from '../../ipc/study';
  import { practise } from '../../table/practice';
  import Shelf from './ExerciseList.svelte';
</script>

<Page title={t.lessons.title}>
  <Shelf load={study.lessons} tally={t.lessons.tally}>
    {#snippet children(variant, lessons)}
      <Card>
        {#each lessons as lesson, index (lesson.idea)}
          {const { name, blurb } = $derived(t.lessons.words(lesson))}
          <button
            data-lesson={index}
            onclick={() => practise({ screen: 'lesson', variant, index })}
          >
            <span class={['badge', { done: lesson.done }]} aria-hidden="true">
              {#if lesson.done}<Check size={20} strokeWidth={3} />{:else}{index + 1}{/if}
            </span>
            <span class="words">
              <span class="row-label">{name}</span>
              <span class="row-hint">{blurb}</span>
              {#if lesson.done}<span class="visually-hidden">{t.lessons.done}</span>{/if}
            </span>
            <ChevronRight size={20} aria-hidden="true" />
          </button>
        {/each}
      </Card>
    {/snippet}
  </Shelf>
</Page>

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
