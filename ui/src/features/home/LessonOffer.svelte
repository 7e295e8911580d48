<!-- @component The first launch's one offer of lessons. -->
<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import X from '@lucide/svelte/icons/x';
  import { commands } from '../../ipc/commands';
  import Tool from '../../kit/Tool.svelte';
  import { firstGame } from '../../services/about';
  import { t } from '../../services/messages';
  import { showError } from '../../services/toast.svelte';
  import { practise } from '../../table/practice';

  let { ondecline }: { ondecline: () => void } = $props();

  const { variant } = firstGame();

  function answer(then: () => void): void {
    commands.withdrawLessonOffer().then(then, showError);
  }
</script>

<div class="offer" data-offer>
  <button onclick={() => answer(() => practise({ screen: 'lesson', variant, index: 0 }))}>
    <GraduationCap size={24} aria-hidden="true" />
    <span>
      <span class="row-label">{t('home-offer-title')}</span>
      <span class="row-hint">{t('home-offer-text')}</span>
    </span>
  </button>
  <Tool icon={X} label={t('home-offer-decline')} bare onclick={() => answer(ondecline)} />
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
