<!-- @component A game to step through, with what every pit was worth and what each move cost. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Speech from '@lucide/svelte/icons/speech';
  import { onMount, tick, untrack } from 'svelte';
  import { isDialogOpen, useActions } from '../../services/actions';
  import { tell } from '../../services/toast.svelte';
  import Board from '../../board/Board.svelte';
  import { Scene } from '../../board/scene.svelte';
  import type { Pit, Place } from '../../ipc/bindings';
  import Tool from '../../kit/Tool.svelte';
  import BoardFrame from '../../table/BoardFrame.svelte';
  import Status from '../../table/Status.svelte';
  import { announce, announceInTurn } from '../../services/speech/announcer';
  import { t } from '../../services/describe';
  import { giveUp } from '../../table/practice';
  import type { ReviewRoute } from '../../services/study-routes';
  import Graph from './Graph.svelte';
  import { Reviewer } from './reviewer.svelte';
  import ReviewPanel from './ReviewPanel.svelte';
  import { retry } from './RetryScreen.svelte';
  import Summary from './Summary.svelte';

  let { route }: { route: ReviewRoute } = $props();

  const { record, title, comments, near = 'ember' } = untrack(() => route);
  const last = record.moves.length;
  const reviewer = new Reviewer(record);
  const scene = new Scene();
  let board = $state<Board>();
  let graph = $state<Graph>();
  let showSummary = $state(false);

  const { view, position, index } = $derived(reviewer);
  const shown = $derived(position?.index);
  const verdict = $derived(view?.verdicts[shown ?? 0]);
  const comment = $derived(comments?.[shown ?? 0] ?? undefined);
  const mistake = $derived(verdict?.loss ? verdict.pit : undefined);
  const judged = $derived(view !== undefined && view.stage !== 'first');
  const told = (): string => (view && position ? t.review.spoken(view, position, comment) : '');

  async function seek(to: number): Promise<void> {
    showSummary = false;
    if (await reviewer.goTo(to)) announce(told());
  }

  function playOn(first?: Pit): void {
    if (!position) return;
    const { board, values } = position;
    if (board.outcome) return tell(t.game.blocked('gameOver', board));
    const before = { ...record, moves: record.moves.slice(0, shown) };
    retry({ screen: 'retry', record: before, person: board.position.turn, values, mistake }, first);
  }

  /** The pit that was sown leads on through the game, and any other leads away from it. */
  function press(place: Place): void {
    const pit = position?.board.pits[place];
    if (!position || !pit) tell(t.game.refusal.store);
    else if (pit.kind === 'blocked') tell(t.game.blocked(pit.reason, position.board));
    else if (place === position.played?.pit) void seek(index + 1);
    else playOn(place);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && !event.defaultPrevented && !isDialogOpen()) void seek(index + step);
  }

  const readBoard = (): void => position && tell(t.review.board(position));
  useActions({ readBoard, repeatMove: () => tell(told()), moves: () => (showSummary = last > 0) });

  $effect.pre(() => {
    if (shown !== undefined) untrack(() => position && scene.show(position.board.position, true));
  });

  $effect(() => {
    if (judged) untrack(() => view && announceInTurn(last > 0 ? t.review.story(view) : told()));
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
  <BoardFrame variant={record.variant} phase="ready">
    {#snippet heading()}
      <Status
        side={t.review.leader(margin)}
        status={t.review.status(margin)}
        title={t.review.heading(record, view, position.index, title)}
      />
    {/snippet}

    <Board
      bind:this={board}
      board={position.board}
      {scene}
      {near}
      active
      marks={{ pointed: position.played?.pit, tags: t.review.tags(position) }}
      onpress={press}
    />

    {#snippet panel()}
      <ReviewPanel {view} {position} {comment} graph={last > 0 ? slider : undefined} />
    {/snippet}

    {#snippet tools()}
      {#if last > 0}
        <Tool
          icon={ChevronLeft}
          label={t.review.previous}
          inert={index === 0}
          onclick={() => seek(index - 1)}
        />
        <Tool
          icon={ChevronRight}
          label={t.review.next}
          inert={index === last}
          onclick={() => seek(index + 1)}
        />
        <Tool icon={ListChecks} label={t.review.summary} onclick={() => (showSummary = true)} />
      {/if}
      <Tool icon={Speech} label={t.game.readBoard} onclick={readBoard} />
      <span class="steady">
        <Tool
          icon={mistake === undefined ? Play : RotateCcw}
          label={mistake === undefined ? t.review.playOn : t.review.tryAgain}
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
