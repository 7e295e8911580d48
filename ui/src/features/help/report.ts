import { commands } from '../../ipc/commands';
import { about } from '../../services/about';
import { t } from '../../services/messages';
import { preferences } from '../../services/preferences.svelte';

/** What someone helping would ask for. It holds nothing about the person. */
export async function reportDetails(): Promise<string> {
  const game = await commands.gameView('main');
  return t('support-report', {
    version: about.version,
    system: about.system,
    window: `${innerWidth}x${innerHeight} @${devicePixelRatio}x`,
    browser: navigator.userAgent,
    settings: JSON.stringify(preferences.settings),
    game: JSON.stringify(game && { ...game.record, opponent: game.opponent }),
  });
}
