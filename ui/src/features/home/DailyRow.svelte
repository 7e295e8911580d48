<!-- @component The way to today's puzzle. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Sunrise from '@lucide/svelte/icons/sunrise';
  import { t } from '../../services/messages';
  import { Daily } from '../../table/daily.svelte';
  import HomeRow from './HomeRow.svelte';

  const daily = new Daily();
  const Icon = $derived(daily.puzzle?.solved ? CircleCheck : Sunrise);
</script>

<HomeRow title={t('daily-title')} detail={daily.detail} onclick={() => daily.open()}>
  {#snippet picture()}<Icon size="1em" aria-hidden="true" />{/snippet}
</HomeRow>
