<!-- @component The first launch's one offer of lessons. -->
<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import X from '@lucide/svelte/icons/x';
  import { showError } from '../../services/toast.svelte';
  import Tool from '../../kit/Tool.svelte';
  import { t } from '../../services/describe';
  import { study } from '../../ipc/study';
  import { practise } from '../../table/practice';

  let { ondecline }: { ondecline: () => void } = $props();

  function answer(then: () => void): void {
    study.withdrawLessonOffer().then(then, showError);
  }
</script>

<div class="offer" data-offer>
  <button onclick={() => answer(() => practise({ screen: 'lesson', variant: 'kalah', index: 0 }))}>
    <GraduationCap size={24} aria-hidden="true" />
    <span>
      <span class="row-label">{t.lessons.offer.title}</span>
      <span class="row-hint">{t.lessons.offer.text}</span>
    </span>
  </button>
  <Tool icon={X} label={t.lessons.offer.decline} bare onclick={() => answer(ondecline)} />
</div>

<style>
  .offer {
    display: flex;
    align-items: center;
    padding-right: 4px;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: var(--card);
    font-size: 1rem;
    box-shadow: var(--lift);
  }

  button {
    display: flex;
    flex: 1;
    gap: 12px;
    align-items: center;
    min-height: 48px;
    padding: 6px 0 6px 16px;
    border: 0;
    border-radius: inherit;
    background: none;
    text-align: start;
  }

  button > :global(svg) {
    color: var(--accent);
  }
</style>
