<!-- @component Today's puzzle. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Play from '@lucide/svelte/icons/play';
  import Button from '../../kit/Button.svelte';
  import { t } from '../../services/messages';
  import { Daily } from '../../table/daily.svelte';
  import FeaturedBoard from './FeaturedBoard.svelte';

  const daily = new Daily();
</script>

<div>
  {#if daily.puzzle}
    {const { variant, start, solved } = $derived(daily.puzzle)}
    <FeaturedBoard {variant} position={start} title={t('daily-title')} detail={daily.detail}>
      <Button
        kind={solved ? 'plain' : 'primary'}
        icon={solved ? Check : Play}
        onclick={() => daily.open()}
      >
        {solved ? t('daily-again') : t('daily-solve')}
      </Button>
    </FeaturedBoard>
  {/if}
</div>

<style>
  /* What is below it does not jump when it has loaded. */
  div {
    min-height: 11rem;
  }
</style>
