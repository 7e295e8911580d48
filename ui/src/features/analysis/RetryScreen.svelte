<!-- @component A position from a review, played on against the hardest level. -->
<script lang="ts" module>
  import { onMount } from 'svelte';
  import { Scene } from '../../board/scene.svelte';
  import type { Pit } from '../../ipc/bindings';
  import { about } from '../../services/about';
  import { gameName } from '../../services/describe/game';
  import { levelName } from '../../services/describe/players';
  import { t } from '../../services/messages';
  import type { RetryRoute } from '../../services/routes';
  import Coach from '../../table/Coach.svelte';
  import { Hinter } from '../../table/hinter.svelte';
  import HintTool from '../../table/HintTool.svelte';
  import { giveUp, practiceGame, practise } from '../../table/practice';
  import { TableSession } from '../../table/session.svelte';
  import TableScreen from '../../table/TableScreen.svelte';
  import { retryAdvice } from './retry-advice';

  let opening: Pit | undefined;

  /** Opens this screen, and sows `first` there if it is given. */
  export function retry(route: RetryRoute, first?: Pit): void {
    opening = first;
    practise(route);
  }
</script>

<script lang="ts">
  let { route }: { route: RetryRoute } = $props();

  const level = about.levels.at(-1) ?? about.defaultLevel;
  let session = $state.raw<TableSession>();
  const hinter = new Hinter('practice', () => session);

  onMount(() => {
    let open = true;
    practiceGame(route.record, { kind: 'machine', level, person: route.person }).then(
      ({ view }) => {
        if (open) session = new TableSession('practice', view, new Scene());
      },
      giveUp,
    );
    return () => {
      open = false;
      session?.close();
    };
  });

  $effect(() => {
    if (session?.phase !== 'ready' || opening === undefined) return;
    const pit = opening;
    opening = undefined;
    session.press(pit);
  });
</script>

{#if session}
  {const { view } = $derived(session)}
  <TableScreen
    {session}
    title={t('retry-heading', { game: gameName(view.board.variant), level: levelName(level) })}
    marks={hinter.marks}
  >
    {#snippet panel()}<Coach advice={retryAdvice(route, view, levelName(level))} />{/snippet}
    {#snippet tools()}<HintTool inert={!hinter.available} onhint={() => hinter.ask()} />{/snippet}
  </TableScreen>
{/if}
