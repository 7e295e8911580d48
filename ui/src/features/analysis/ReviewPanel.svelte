<!-- @component The graph, the engine's progress, and the words on the position that is shown. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ReviewPosition, ReviewView } from '../../ipc/bindings';
  import { t } from '../../services/messages';
  import Panel from '../../table/Panel.svelte';
  import PanelText from '../../table/PanelText.svelte';
  import { describeChoice, describeLead } from './describe';
  import GradeBadge from './GradeBadge.svelte';

  interface Props {
    view: ReviewView;
    position: ReviewPosition;
    /** What the game's file says here. */
    comment?: string;
    graph?: Snippet;
  }

  let { view, position, comment, graph }: Props = $props();

  const verdict = $derived(view.verdicts[position.index]);
</script>

<Panel height={graph ? 11.5 : 6}>
  <div class="review" data-stage={view.stage}>
    {#if graph}<div class="graph">{@render graph()}</div>{/if}
    {#key position.index}
      <PanelText label={t('table-commentary')}>
        <p class="lead">
          <span>{describeLead(position)}</span>
          {#if verdict}<GradeBadge {verdict} />{/if}
        </p>
        {#if comment}<p class="comment">{comment}</p>{/if}
        <p class="text">
          {#if view.turningPoint === position.index}<b>{t('review-turning-point')}</b>{/if}
          {describeChoice(position, verdict)}
        </p>
      </PanelText>
    {/key}
    {#if view.stage !== 'done'}
      <progress
        class={view.stage}
        aria-label={t(`review-stage-${view.stage}`)}
        value={view.progress}
      ></progress>
    {/if}
  </div>
</Panel>

<style>
  .review {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .graph {
    flex: 0 0 42%;
    padding: 5px 5px 0;
  }

  /* Where the panel is low and wide, the graph stands beside the words. */
  @container panel (min-aspect-ratio: 3 / 1) {
    .review {
      flex-direction: row;
    }

    .graph {
      flex-basis: 28%;
      padding: 5px 0 5px 5px;
    }
  }

  @container panel (min-aspect-ratio: 3 / 1) and (min-width: 32rem) {
    .graph {
      flex-basis: 52%;
    }
  }

  .lead {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
    align-items: center;
    margin-bottom: 0.15em;
  }

  .lead > span {
    font: 600 1.1em / 1.2 var(--display);
  }

  .comment {
    margin-block: 0.2em;
    padding-left: 0.5em;
    border-left: 3px solid var(--line);
    white-space: pre-line;
  }

  .text {
    color: var(--soft-ink);
  }

  b {
    color: var(--ink);
  }

  progress {
    position: absolute;
    inset: -1px 18px auto;
    width: calc(100% - 36px);
    height: 3px;
    appearance: none;
    border: 0;
    background: none;
    color: var(--accent);
  }

  .closer {
    opacity: 0.45;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    border-radius: 2px;
    background: currentColor;
  }
</style>
