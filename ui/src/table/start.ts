import { confirm } from '../services/confirm.svelte';
import { showError } from '../services/toast.svelte';
import { navigation } from '../services/navigation.svelte';
import type { TableView } from '../ipc/bindings';
import { commands } from '../ipc/commands';
import { t } from '../services/describe';

/** Runs a command that replaces the game in progress, asking first if that is unfinished. */
export async function startMainGame(start: () => Promise<TableView>): Promise<void> {
  try {
    const current = await commands.tableView('main');
    const unfinished = current && current.moves.length > 0 && !current.board.outcome;
    if (unfinished && !(await confirm(t.menu.abandon))) return;
    await start();
    navigation.reset({ screen: 'game' });
  } catch (thrown) {
    showError(thrown);
  }
}
