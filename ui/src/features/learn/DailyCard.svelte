<!-- @component Today's puzzle, with a picture of its board. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Play from '@lucide/svelte/icons/play';
  import Diagram from '../../board/Diagram.svelte';
  import Button from '../../kit/Button.svelte';
  import { t } from '../../services/messages';
  import { Daily } from '../../table/daily.svelte';
  import { lookOf } from '../../table/look';

  const daily = new Daily();
</script>

<section>
  {#if daily.puzzle}
    {const { variant, start, solved } = $derived(daily.puzzle)}
    <div class="picture"><Diagram look={lookOf(variant)} position={start} /></div>
    <div class="words">
      <h2>{t('daily-title')}</h2>
      <p class="row-hint">{daily.detail}</p>
      <Button
        kind={solved ? 'plain' : 'primary'}
        icon={solved ? Check : Play}
        onclick={() => daily.open()}
      >
        {solved ? t('daily-again') : t('daily-solve')}
      </Button>
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 22px;
    align-items: center;
    min-height: 11rem;
    padding: min(18px, 4cqw);
    border: 1px solid var(--line);
    border-radius: 20px;
    background: var(--card);
    box-shadow: var(--lift);
  }

  .picture {
    flex: 3 1 16rem;
    min-width: 0;
  }

  .words {
    display: grid;
    flex: 2 1 12rem;
    grid-template-columns: minmax(0, 1fr);
  }

  h2 {
    font-size: 1.4rem;
  }

  p {
    margin-block: 2px 12px;
  }
</style>
