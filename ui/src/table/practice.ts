import { showError } from '../services/toast.svelte';
import { navigation } from '../services/navigation.svelte';
import type { GameRecord, Opponent, TableView } from '../ipc/bindings';
import { commands } from '../ipc/commands';
import { Memory } from '../services/screen-state';
import type { StudyRoute } from '../services/study-routes';

/** Whether the practice table was laid for the screen that is open, rather than an earlier one. */
const laid = new Memory<boolean>('practice');

/** Opens a screen that plays at the practice table, from the beginning. */
export function practise(route: StudyRoute): void {
  laid.keep(false);
  navigation.go(route);
}

/** The practice table as this screen left it before a reload, or else laid afresh with `record`. */
export async function practiceTable(
  record: GameRecord,
  opponent: Opponent,
): Promise<{ view: TableView; fresh: boolean }> {
  const kept = laid.recall(record) ? await commands.tableView('practice') : null;
  if (kept) return { view: kept, fresh: false };
  const view = await commands.startGame('practice', record, opponent);
  laid.keep(true, record);
  return { view, fresh: true };
}

/** For a screen that cannot open: says why, and goes back. */
export function giveUp(thrown: unknown): void {
  showError(thrown);
  navigation.back();
}
