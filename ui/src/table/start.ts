import type { GameView } from '../ipc/bindings';
import { commands } from '../ipc/commands';
import { confirm } from '../services/confirm.svelte';
import { t } from '../services/messages';
import { navigation } from '../services/navigation.svelte';
import { showError } from '../services/toast.svelte';

/** Runs a command that replaces the game in progress, asking first if that is unfinished. */
export async function startMainGame(start: () => Promise<GameView>): Promise<void> {
  try {
    const current = await commands.gameView('main');
    const unfinished = current && current.moves.length > 0 && !current.board.outcome;
    const question = {
      title: t('abandon-title'),
      text: t('abandon-text'),
      yes: t('abandon-yes'),
      no: t('abandon-no'),
    };
    if (unfinished && !(await confirm(question))) return;
    await start();
    navigation.reset({ screen: 'game' });
  } catch (thrown) {
    showError(thrown);
  }
}
