<!-- @component Whichever teaching screen the route names, if it names one. -->
<script lang="ts">
  import type { Route } from './services/routes';
  import LessonScreen from './features/learn/LessonScreen.svelte';
  import LessonsScreen from './features/learn/LessonsScreen.svelte';
  import PuzzleScreen from './features/learn/PuzzleScreen.svelte';
  import PuzzlesScreen from './features/learn/PuzzlesScreen.svelte';
  import RetryScreen from './features/analysis/RetryScreen.svelte';
  import ReviewScreen from './features/analysis/ReviewScreen.svelte';

  const props: { route: Route } = $props();

  // Every route gets a screen of its own, which must not see the next route as it closes.
  // svelte-ignore state_referenced_locally
  const { route } = props;
</script>

{#if route.screen === 'review'}
  <ReviewScreen {route} />
{:else if route.screen === 'retry'}
  <RetryScreen {route} />
{:else if route.screen === 'lessons'}
  <LessonsScreen />
{:else if route.screen === 'lesson'}
  <LessonScreen variant={route.variant} index={route.index} />
{:else if route.screen === 'puzzles'}
  <PuzzlesScreen />
{:else if route.screen === 'puzzle'}
  <PuzzleScreen variant={route.variant} index={route.index} daily={route.daily} />
{/if}
