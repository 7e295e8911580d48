<!-- @component The game in progress. -->
<script lang="ts" module>
  import { Scene } from '../../board/scene.svelte';

  /** It outlives the screen, so that every seed lies where it did after a look at Help. */
  const scene = new Scene();
</script>

<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { onMount } from 'svelte';
  import { showError } from '../../services/toast.svelte';
  import { navigation } from '../../services/navigation.svelte';
  import { otherSide } from '../../services/geometry';
  import type { Opponent, TableView } from '../../ipc/bindings';
  import { commands } from '../../ipc/commands';
  import Button from '../../kit/Button.svelte';
  import Tool from '../../kit/Tool.svelte';
  import { announce } from '../../services/speech/announcer';
  import { Hinter } from '../../table/hinter.svelte';
  import HintTool from '../../table/HintTool.svelte';
  import { t } from '../../services/describe';
  import Result from './Result.svelte';
  import { TableSession } from '../../table/session.svelte';
  import TableScreen from '../../table/TableScreen.svelte';

  let session = $state.raw<TableSession>();
  /** The revision whose result was put away. */
  let dismissed = $state<number>();

  const hinter = new Hinter('main', () => session);

  function review({ record, opponent }: TableView): void {
    const near = opponent.kind === 'machine' ? opponent.person : 'ember';
    navigation.go({ screen: 'review', record, near });
  }

  function rematch({ record }: TableView, opponent: Opponent): void {
    commands.startGame('main', { ...record, moves: '' }, opponent).then((view) => {
      session?.load(view);
      announce(t.speech.arrival(view));
    }, showError);
  }

  onMount(() => {
    let open = true;
    commands.tableView('main').then((view) => {
      if (!open) return;
      if (!view) return navigation.reset();
      session = new TableSession('main', view, scene);
      announce(t.speech.arrival(view));
    }, showError);
    return () => {
      open = false;
      session?.close();
    };
  });
</script>

{#if session}
  {const { view } = $derived(session)}
  {const { outcome } = $derived(view.board)}
  <TableScreen {session} title={t.game.title(view)} marks={hinter.marks}>
    {#snippet tools()}
      {#if outcome}
        <Tool icon={Trophy} label={t.game.result} onclick={() => (dismissed = undefined)} />
      {:else}
        <HintTool inert={!hinter.available} onhint={() => hinter.ask()} />
      {/if}
    {/snippet}
  </TableScreen>

  {#if outcome && session.phase === 'ready' && dismissed !== view.revision}
    <Result {view} {outcome} onclose={() => (dismissed = view.revision)}>
      {#snippet buttons()}
        {const { opponent } = $derived(view)}
        <Button kind="primary" onclick={() => rematch(view, opponent)}>{t.game.rematch}</Button>
        <Button onclick={() => review(view)}>{t.review.title}</Button>
        {#if opponent.kind === 'machine'}
          <Button
            onclick={() => rematch(view, { ...opponent, person: otherSide(opponent.person) })}
          >
            {t.game.swapSides}
          </Button>
        {/if}
        {#if view.canUndo}<Button onclick={() => session?.undo()}>{t.game.undo}</Button>{/if}
        <Button onclick={() => navigation.reset()}>{t.game.toMenu}</Button>
      {/snippet}
    </Result>
  {/if}
{/if}
