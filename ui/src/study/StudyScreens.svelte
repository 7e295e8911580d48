<!-- @component Whichever teaching screen the route names, if it names one. -->
<script lang="ts">
  import type { Route } from '../app/routes';
  import LessonScreen from './exercises/LessonScreen.svelte';
  import LessonsScreen from './exercises/LessonsScreen.svelte';
  import PuzzleScreen from './exercises/PuzzleScreen.svelte';
  import PuzzlesScreen from './exercises/PuzzlesScreen.svelte';
  import RetryScreen from './review/RetryScreen.svelte';
  import ReviewScreen from './review/ReviewScreen.svelte';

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
