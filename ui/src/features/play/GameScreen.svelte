<!-- @component The game in progress. -->
<script lang="ts" module>
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { onMount } from 'svelte';
  import { Scene } from '../../board/scene.svelte';
  import { commands } from '../../ipc/commands';
  import Tool from '../../kit/Tool.svelte';
  import { describeArrival } from '../../services/describe/board';
  import { gameTitle } from '../../services/describe/game';
  import { scoreOf } from '../../services/describe/players';
  import { t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { useSeating } from '../../services/seating.svelte';
  import { announce } from '../../services/speech/announcer';
  import { showError } from '../../services/toast.svelte';
  import { Hinter } from '../../table/hinter.svelte';
  import HintTool from '../../table/HintTool.svelte';
  import { TableSession } from '../../table/session.svelte';
  import TableScreen from '../../table/TableScreen.svelte';
  import { aftermathOf } from './aftermath';
  import GameMenu from './GameMenu.svelte';
  import Result from './Result.svelte';

  /** It outlives the screen, so that every seed lies where it did after a look at Help. */
  const scene = new Scene();
</script>

<script lang="ts">
  let session = $state.raw<TableSession>();
  /** The revision whose result was put away. */
  let dismissed = $state<number>();

  let showMenu = $state(false);

  const hinter = new Hinter('main', () => session);
  useSeating(() => session?.view);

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
  <TableScreen
    {session}
    title={gameTitle(view.record, view)}
    note={view.match
      ? t('match-running', { ...scoreOf(view.match.totals), number: view.match.game })
      : undefined}
    marks={hinter.marks}
  >
    {#snippet tools()}
      {#if outcome}
        <Tool icon={Trophy} label={t('result-title')} onclick={() => (dismissed = undefined)} />
      {:else}
        <HintTool inert={!hinter.available} onhint={() => hinter.ask()} />
      {/if}
    {/snippet}
    {#snippet menu()}
      <Tool icon={Ellipsis} label={t('table-more')} onclick={() => (showMenu = true)} />
    {/snippet}
  </TableScreen>

  {#if showMenu}
    <GameMenu
      {view}
      onconcede={(how) => session?.concede(how)}
      onclose={() => (showMenu = false)}
    />
  {:else if outcome && session.phase === 'ready' && dismissed !== view.revision}
    <!-- It waits for the suggestion, so that no button moves under a finger. -->
    {#await aftermathOf(view).catch(() => ({})) then aftermath}
      <Result
        {view}
        {aftermath}
        onagain={(how) => session?.again(how)}
        onundo={() => session?.undo()}
        onclose={() => (dismissed = view.revision)}
      />
    {/await}
  {/if}
{/if}
