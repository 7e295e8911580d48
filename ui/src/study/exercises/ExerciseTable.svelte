<!-- @component A lesson or a puzzle on the board. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { onMount, type ComponentProps } from 'svelte';
  import { navigation } from '../../app/navigation.svelte';
  import Tool from '../../kit/Tool.svelte';
  import TableScreen from '../../play/TableScreen.svelte';
  import { t } from '../../wording';
  import Coach from '../Coach.svelte';
  import { pointAt } from '../hinter.svelte';
  import HintTool from '../HintTool.svelte';
  import { giveUp, practise } from '../practice';
  import type { StudyRoute } from '../routes';
  import type { Exercise } from './exercise.svelte';

  interface Props extends ComponentProps<typeof Coach> {
    exercise: Exercise;
    title: string;
    /** Stands in place of whose turn it is, once the exercise is done. */
    verdict: string;
    /** Whether the pit is pointed out without being asked for. */
    pointing?: boolean;
  }

  let { exercise, title, verdict, pointing = false, next, ...coach }: Props = $props();

  const { session, done, ready, shown, wanted } = $derived(exercise);
  const marks = $derived(pointAt(ready && (shown || pointing) ? wanted?.pit : undefined));

  onMount(() => {
    const opened = exercise;
    opened.open().catch(giveUp);
    return () => opened.close();
  });
</script>

{#if session}
  <TableScreen {session} {title} {marks} undoable={false} verdict={done ? verdict : undefined}>
    {#snippet panel()}<Coach {...coach} next={done ? next : undefined} />{/snippet}
    {#snippet tools()}
      <Tool
        icon={RotateCcw}
        label={t.study.restart}
        onclick={() => practise({ ...(navigation.current as StudyRoute) })}
      />
      <HintTool inert={!ready} onhint={() => exercise.show()} />
    {/snippet}
  </TableScreen>
{/if}
