import type { AnalysisSource } from '../ipc/bindings';
import { utcOffset } from '../ipc/clock';
import { commands } from '../ipc/commands';
import { navigation } from '../services/navigation.svelte';
import { showError } from '../services/toast.svelte';

let opening = false;

/** Puts `source` on the analysis board, and goes there unless the player has gone elsewhere. */
export async function analyse(source: AnalysisSource, how: 'go' | 'replace' = 'go'): Promise<void> {
  if (opening) return;
  opening = true;
  const from = navigation.current;
  try {
    await commands.openAnalysis(source, utcOffset());
    if (navigation.current === from) navigation[how]({ screen: 'analysis' });
  } catch (thrown) {
    showError(thrown);
  } finally {
    opening = false;
  }
}
