<!-- @component The game in progress. -->
<script lang="ts" module>
  import Trophy from '@lucide/svelte/icons/trophy';
  import { onMount } from 'svelte';
  import { Scene } from '../../board/scene.svelte';
  import type { GameView, Opponent } from '../../ipc/bindings';
  import { commands } from '../../ipc/commands';
  import Button from '../../kit/Button.svelte';
  import Tool from '../../kit/Tool.svelte';
  import { describeArrival } from '../../services/describe/board';
  import { gameTitle } from '../../services/describe/game';
  import { otherSide } from '../../services/geometry';
  import { t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { announce } from '../../services/speech/announcer';
  import { showError } from '../../services/toast.svelte';
  import { Hinter } from '../../table/hinter.svelte';
  import HintTool from '../../table/HintTool.svelte';
  import { nearSide } from '../../table/look';
  import { TableSession } from '../../table/session.svelte';
  import TableScreen from '../../table/TableScreen.svelte';
  import Result from './Result.svelte';

  /** It outlives the screen, so that every seed lies where it did after a look at Help. */
  const scene = new Scene();
</script>

<script lang="ts">
  let session = $state.raw<TableSession>();
  /** The revision whose result was put away. */
  let dismissed = $state<number>();

  const hinter = new Hinter('main', () => session);

  function review({ record, opponent }: GameView): void {
    navigation.go({ screen: 'review', record, near: nearSide(opponent) });
  }

  function rematch({ record }: GameView, opponent: Opponent): void {
    commands.startGame('main', { ...record, moves: '' }, opponent).then((view) => {
      session?.load(view);
      announce(describeArrival(view));
    }, showError);
  }

  onMount(() => {
    let open = true;
    commands.gameView('main').then((view) => {
      if (!open) return;
      if (!view) return navigation.reset();
      session = new TableSession('main', view, scene);
      announce(describeArrival(view));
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
  <TableScreen {session} title={gameTitle(view.board.variant, view.opponent)} marks={hinter.marks}>
    {#snippet tools()}
      {#if outcome}
        <Tool icon={Trophy} label={t('result-title')} onclick={() => (dismissed = undefined)} />
      {:else}
        <HintTool inert={!hinter.available} onhint={() => hinter.ask()} />
      {/if}
    {/snippet}
  </TableScreen>

  {#if outcome && session.phase === 'ready' && dismissed !== view.revision}
    <Result {view} {outcome} onclose={() => (dismissed = view.revision)}>
      {#snippet buttons()}
        {const { opponent } = $derived(view)}
        <Button kind="primary" onclick={() => rematch(view, opponent)}>
          {t('result-rematch')}
        </Button>
        <Button onclick={() => review(view)}>{t('review-title')}</Button>
        {#if opponent.kind === 'machine'}
          <Button
            onclick={() => rematch(view, { ...opponent, person: otherSide(opponent.person) })}
          >
            {t('result-swap-sides')}
          </Button>
        {/if}
        {#if view.canUndo}<Button onclick={() => session?.undo()}>{t('table-undo')}</Button>{/if}
        <Button onclick={() => navigation.reset()}>{t('home-label')}</Button>
      {/snippet}
    </Result>
  {/if}
{/if}
