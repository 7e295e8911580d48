<!-- @component Every screen but the menu. -->
<script lang="ts">
  import type { Route } from './app/routes';
  import FilesScreen from './files/FilesScreen.svelte';
  import OpenedScreen from './files/OpenedScreen.svelte';
  import HelpScreen from './help/HelpScreen.svelte';
  import HistoryScreen from './history/HistoryScreen.svelte';
  import GameScreen from './play/GameScreen.svelte';
  import NewGameScreen from './screens/NewGameScreen.svelte';
  import SettingsScreen from './screens/SettingsScreen.svelte';
  import SetupScreen from './setup/SetupScreen.svelte';
  import StudyScreens from './study/StudyScreens.svelte';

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
