<script lang="ts">
  import { onShortcut, useActions } from './app/actions';
  import { navigation } from './app/navigation.svelte';
  import Overlays from './app/Overlays.svelte';
  import { preferences } from './app/preferences.svelte';
  import FilesScreen from './files/FilesScreen.svelte';
  import OpenedScreen from './files/OpenedScreen.svelte';
  import { openFile } from './files/opening';
  import HelpScreen from './help/HelpScreen.svelte';
  import HistoryScreen from './history/HistoryScreen.svelte';
  import GameScreen from './play/GameScreen.svelte';
  import MenuScreen from './screens/MenuScreen.svelte';
  import NewGameScreen from './screens/NewGameScreen.svelte';
  import SettingsScreen from './screens/SettingsScreen.svelte';
  import SetupScreen from './setup/SetupScreen.svelte';
  import StudyScreens from './study/StudyScreens.svelte';

  const route = $derived(navigation.current);

  useActions({
    back: () => navigation.back(),
    newGame: () => navigation.go({ screen: 'newGame' }),
    open: openFile,
    settings: () => navigation.go({ screen: 'settings' }),
    help: () => navigation.go({ screen: 'help' }),
  });

  $effect.pre(() => {
    document.documentElement.dataset.theme = preferences.theme;
    document.documentElement.style.setProperty('--text-scale', String(preferences.textScale));
  });
</script>

<svelte:window onkeydown={onShortcut} />

<main data-screen={route.screen}>
  {#key route}
    {#if route.screen === 'menu'}
      <MenuScreen />
    {:else if route.screen === 'newGame'}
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
  {/key}
</main>

<Overlays />

<style>
  main {
    position: fixed;
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    /* Screens ask this, not the viewport, so that their rem breakpoints follow the text size. */
    container: screen / size;
  }
</style>
