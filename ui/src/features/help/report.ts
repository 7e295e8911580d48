import { preferences } from '../../services/preferences.svelte';
import { commands } from '../../ipc/commands';

/** What someone helping would ask for. It holds nothing about the person. */
export async function reportDetails(): Promise<string> {
  const game = await commands.tableView('main');
  const { version, system } = preferences.about;
  return [
    `Sower ${version} on ${system}`,
    `Window: ${innerWidth}x${innerHeight} at ${devicePixelRatio}x; ${navigator.userAgent}`,
    `Settings: ${JSON.stringify(preferences.settings)}`,
    `Game: ${JSON.stringify(game && { ...game.record, opponent: game.opponent })}`,
  ].join('\n');
}
