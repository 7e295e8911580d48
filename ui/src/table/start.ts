import type { GameView } from '../ipc/bindings';
import { navigation } from '../services/navigation.svelte';
import { preferences } from '../services/preferences.svelte';
import { showError } from '../services/toast.svelte';

let starting = false;

/**
 * Runs a command that starts or takes up a game, and goes to its board. A second press is dropped.
 * Back then leads to the main menu, or with `go` to this screen.
 */
export async function startMainGame(
  start: () => Promise<GameView>,
  how: 'reset' | 'go' = 'reset',
): Promise<void> {
  if (starting) return;
  starting = true;
  try {
    await start();
    // It may be the player's last choice of game now.
    preferences.load().catch(showError);
    navigation[how]({ screen: 'game' });
  } catch (thrown) {
    showError(thrown);
  } finally {
    starting = false;
  }
}
