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
  import HomeRow from './HomeRow.svelte';

  let { ondecline }: { ondecline: () => void } = $props();

  const { variant } = firstGame();

  function answer(then: () => void): void {
    commands.withdrawLessonOffer().then(then, showError);
  }
</script>

<div data-offer>
  <HomeRow
    title={t('home-offer-title')}
    detail={t('home-offer-text')}
    onclick={() => answer(() => practise({ screen: 'lesson', variant, index: 0 }))}
  >
    {#snippet picture()}<GraduationCap size="1em" aria-hidden="true" />{/snippet}
    <Tool icon={X} label={t('home-offer-decline')} bare onclick={() => answer(ondecline)} />
  </HomeRow>
</div>
