<!-- @component A game to step through, with what every pit was worth and what each move cost. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Speech from '@lucide/svelte/icons/speech';
  import { onMount, tick, untrack } from 'svelte';
  import { Scene } from '../../board/scene.svelte';
  import type { Pit, Place } from '../../ipc/bindings';
  import Tool from '../../kit/Tool.svelte';
  import { useActions } from '../../services/actions';
  import { describeRefusal } from '../../services/describe/game';
  import { isDialogOpen } from '../../services/input/dialogs';
  import { t } from '../../services/messages';
  import type { ReviewRoute } from '../../services/routes';
  import { announce, announceInTurn } from '../../services/speech/announcer';
  import { tell } from '../../services/toast.svelte';
  import BoardFrame from '../../table/BoardFrame.svelte';
  import { giveUp } from '../../table/practice';
  import Status from '../../table/Status.svelte';
  import TableBoard from '../../table/TableBoard.svelte';
  import {
    describeAloud,
    describeHeading,
    describeMargin,
    describeTurningPoint,
    describeValues,
    leaderOf,
    valueTags,
  } from './describe';
  import Graph from './Graph.svelte';
  import { retry } from './RetryScreen.svelte';
  import { Reviewer } from './reviewer.svelte';
  import ReviewPanel from './ReviewPanel.svelte';
  import Summary from './Summary.svelte';

  let { route }: { route: ReviewRoute } = $props();

  const { record, title, comments, near = 'ember' } = untrack(() => route);
  const last = record.moves.length;
  const reviewer = new Reviewer(record);
  const scene = new Scene();
  let board = $state<TableBoard>();
  let graph = $state<Graph>();
  let showSummary = $state(false);

  const { view, position, index } = $derived(reviewer);
  const shown = $derived(position?.index);

  const comment = $derived(comments?.[shown ?? 0] ?? undefined);
  const mistake = $derived(position?.mistake ?? null);
  const judged = $derived(view !== undefined && view.stage !== 'first');
  const told = (): string => (view && position ? describeAloud(view, position, comment) : '');

  async function seek(to: number): Promise<void> {
    showSummary = false;
    if (await reviewer.goTo(to)) announce(told());
  }

  function playOn(first?: Pit): void {
    if (!position) return;
    const { board, values } = position;
    if (board.outcome) return tell(t('refusal-gameOver'));
    const before = { ...record, moves: record.moves.slice(0, shown) };
    retry({ screen: 'retry', record: before, person: board.position.turn, values, mistake }, first);
  }

  /** The pit that was sown leads on through the game, and any other leads away from it. */
  function press(place: Place): void {
    const pit = position?.board.pits[place];
    if (!position || !pit) tell(t('refusal-store'));
    else if (pit.kind === 'blocked') tell(describeRefusal(pit.reason, position.board));
    else if (place === position.played?.pit) void seek(index + 1);
    else playOn(place);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && !event.defaultPrevented && !isDialogOpen()) void seek(index + step);
  }

  const readBoard = (): void => position && tell(describeValues(position));
  useActions({ readBoard, repeatMove: () => tell(told()), moves: () => (showSummary = last > 0) });

  $effect.pre(() => {
    if (shown !== undefined) untrack(() => position && scene.show(position.board.position, true));
  });

  $effect(() => {
    if (judged)
      untrack(
        () =>
          view && announceInTurn(last > 0 ? describeTurningPoint(view, record.variant) : told()),
      );
  });

  onMount(() => {
    reviewer
      .open()
      .then(tick)
      .then(() => (graph ?? board)?.focus(), giveUp);
    return () => reviewer.close();
  });
</script>

<svelte:window {onkeydown} />

{#snippet slider()}
  {#if view}<Graph bind:this={graph} {view} {index} {near} onseek={seek} />{/if}
{/snippet}

{#if view && position}
  {const margin = $derived(view.margins[position.index] ?? null)}
  <BoardFrame rules={record} phase="ready">
    {#snippet heading()}
      <Status
        side={leaderOf(margin)}
        status={describeMargin(margin)}
        title={describeHeading(record, view, position.index, title)}
      />
    {/snippet}

    <TableBoard
      bind:this={board}
      board={position.board}
      {scene}
      {near}
      active
      marks={{ pointed: position.played?.pit, tags: valueTags(position) }}
      onpress={press}
    />

    {#snippet panel()}
      <ReviewPanel {view} {position} {comment} graph={last > 0 ? slider : undefined} />
    {/snippet}

    {#snippet tools()}
      {#if last > 0}
        <Tool
          icon={ChevronLeft}
          label={t('review-previous')}
          inert={index === 0}
          onclick={() => seek(index - 1)}
        />
        <Tool
          icon={ChevronRight}
          label={t('review-next')}
          inert={index === last}
          onclick={() => seek(index + 1)}
        />
        <Tool icon={ListChecks} label={t('review-summary')} onclick={() => (showSummary = true)} />
      {/if}
      <Tool icon={Speech} label={t('table-read-board')} onclick={readBoard} />
      <span class="steady">
        <Tool
          icon={mistake === null ? Play : RotateCcw}
          label={mistake === null ? t('review-play-on') : t('review-try-again')}
          inert={position.board.outcome !== null}
          onclick={() => playOn()}
        />
      </span>
    {/snippet}
  </BoardFrame>

  {#if showSummary}
    <Summary {view} variant={record.variant} onseek={seek} onclose={() => (showSummary = false)} />
  {/if}
{/if}

<style>
  .steady {
    display: grid;
  }

  /* Its label changes from move to move, which must not shift the buttons that step. */
  @container screen (min-width: 46rem) and (min-height: 30.01rem) {
    .steady {
      min-width: 8rem;
    }
  }
</style>
