import type { AnalysisSource } from '../ipc/bindings';
import { utcOffset } from '../ipc/clock';
import { commands } from '../ipc/commands';
import { failedAs } from '../ipc/errors';
import { confirm } from '../services/confirm.svelte';
import { t } from '../services/messages';
import { navigation } from '../services/navigation.svelte';
import { showError } from '../services/toast.svelte';

let opening = false;

/** Returns false if the player would rather keep an unfinished game rated. */
async function open(source: AnalysisSource): Promise<boolean> {
  try {
    await commands.openAnalysis(source, utcOffset(), false);
  } catch (thrown) {
    if (!failedAs(thrown, 'wouldUnrate')) throw thrown;
    const question = {
      title: t('analysis-unrate-title'),
      text: t('analysis-unrate-text'),
      yes: t('analysis-unrate-yes'),
      no: t('analysis-unrate-no'),
    };
    if (!(await confirm(question))) return false;
    await commands.openAnalysis(source, utcOffset(), true);
  }
  return true;
}

/** Puts `source` on the analysis board, and goes there unless the player has gone elsewhere. */
export async function analyse(source: AnalysisSource, how: 'go' | 'replace' = 'go'): Promise<void> {
  if (opening) return;
  opening = true;
  const from = navigation.current;
  try {
    if ((await open(source)) && navigation.current === from)
      navigation[how]({ screen: 'analysis' });
  } catch (thrown) {
    showError(thrown);
  } finally {
    opening = false;
  }
}
