<!-- @component A position from a review, played on against Mountain. -->
<script lang="ts" module>
  import type { Pit } from '../../ipc/bindings';
  import { giveUp, practiceTable, practise } from '../../table/practice';
  import type { RetryRoute } from '../../services/study-routes';

  let opening: Pit | undefined;

  /** Opens this screen, and sows `first` there if it is given. */
  export function retry(route: RetryRoute, first?: Pit): void {
    opening = first;
    practise(route);
  }
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { Scene } from '../../board/scene.svelte';
  import { TableSession } from '../../table/session.svelte';
  import TableScreen from '../../table/TableScreen.svelte';
  import { t } from '../../services/describe';
  import Coach from '../../table/Coach.svelte';
  import { Hinter } from '../../table/hinter.svelte';
  import HintTool from '../../table/HintTool.svelte';

  let { route }: { route: RetryRoute } = $props();

  let session = $state.raw<TableSession>();
  const hinter = new Hinter('practice', () => session);

  onMount(() => {
    let open = true;
    practiceTable(route.record, { kind: 'machine', level: 'mountain', person: route.person }).then(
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
  <TableScreen {session} title={t.review.retryHeading(view)} marks={hinter.marks}>
    {#snippet panel()}<Coach advice={t.review.retryAdvice(route, view)} />{/snippet}
    {#snippet tools()}<HintTool inert={!hinter.available} onhint={() => hinter.ask()} />{/snippet}
  </TableScreen>
{/if}
