<!-- @component Every screen but the menu. -->
<script lang="ts">
  import type { Route } from './services/routes';
  import FilesScreen from './features/files/FilesScreen.svelte';
  import OpenedScreen from './features/files/OpenedScreen.svelte';
  import HelpScreen from './features/help/HelpScreen.svelte';
  import HistoryScreen from './features/history/HistoryScreen.svelte';
  import GameScreen from './features/play/GameScreen.svelte';
  import NewGameScreen from './features/play/NewGameScreen.svelte';
  import SettingsScreen from './features/settings/SettingsScreen.svelte';
  import SetupScreen from './features/setup/SetupScreen.svelte';
  import StudyScreens from './StudyScreens.svelte';

  let { route }: { route: Exclude<Route, { screen: 'menu' }> } = $props();
</script>

{#if route.screen === 'newGame'}
  <NewGameScreen />
{:else if route.screen === 'game'}
  <GameScreen />
{:else if route.screen === 'history'}
  <HistoryScreen />
{:else if route.screen === 'files'}
  <FilesScreen refusal={route.refusal} />
{:else if route.screen === 'opened'}
  <OpenedScreen />
{:else if route.screen === 'setup'}
  <SetupScreen />
{:else if route.screen === 'settings'}
  <SettingsScreen />
{:else if route.screen === 'help'}
  <HelpScreen variant={route.variant} />
{:else}
  <StudyScreens {route} />
{/if}
