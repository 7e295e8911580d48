<script lang="ts">
  import { afterPaint } from './services/paint';
  import { onShortcut, useActions } from './services/actions';
  import { navigation } from './services/navigation.svelte';
  import Overlays from './Overlays.svelte';
  import { preferences } from './services/preferences.svelte';
  import { openFile } from './features/files/opening';
  import HomeScreen from './features/home/HomeScreen.svelte';

  const route = $derived(navigation.current);

  // The main menu is shown first, and the rest of the code is loaded behind it.
  let Screens = $state.raw<typeof import('./Screens.svelte').default>();
  afterPaint()
    .then(() => import('./Screens.svelte'))
    .then((loaded) => (Screens = loaded.default));

  useActions({
    back: navigation.back,
    newGame: () => navigation.go({ screen: 'newGame' }),
    open: openFile,
    settings: () => navigation.go({ screen: 'settings' }),
    help: () => navigation.go({ screen: 'help' }),
  });

  $effect.pre(() => preferences.applyToPage());
</script>

<svelte:window onkeydown={onShortcut} />

<main data-screen={route.screen}>
  {#key route}
    {#if route.screen === 'home'}
      <HomeScreen />
    {:else if Screens}
      <Screens {route} />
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
