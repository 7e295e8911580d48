import { execFileSync } from 'node:child_process';
import { afterAll, afterEach, beforeAll, beforeEach } from 'vitest';
import { installersDir, onlyFile } from '../../scripts/lib/installers';
import { output } from '../../scripts/lib/run.js';
import { runAsRoot } from '../../scripts/lib/system.js';
import { type App } from '../e2e/harness/app';
import { Desktop } from '../e2e/harness/desktop';
import { until } from '../e2e/harness/processes';

export const INSTALLED = '/usr/bin/sower';
export const DEB = onlyFile(installersDir, '.deb');
export const RPM = onlyFile(installersDir, '.rpm');

export const install = (deb = DEB) => runAsRoot(['dpkg', '--install', deb]);
export const remove = () => runAsRoot(['dpkg', '--purge', 'sower']);

/** What a command prints. It throws if the command fails. */
export const ask = (command: string, args: string[], env = process.env) =>
  execFileSync(command, args, { encoding: 'utf8', env, timeout: 60_000 }).trim();

/** Installs the .deb for the tests of one file, and gives each a desktop outside the checkout. */
export function useInstalled() {
  const current = {} as { desktop: Desktop };
  beforeAll(() => install());
  beforeEach(async () => {
    current.desktop = await Desktop.start();
  });
  afterEach(() => current.desktop.stop());
  afterAll(remove);
  return current;
}

/** Starts the default game, against the computer, from the main menu. */
export async function startGame(app: App) {
  await app.configure({ speed: 'instant' });
  await app.open();
  await app.press('New game');
  await app.press('Start');
  await app.atRest();
}

/** Starts a window manager, for tests that work the app from outside, as a person does. */
export async function manageWindows(desktop: Desktop) {
  desktop.spawn('openbox');
  // A query fails until there is something to find, or when a window vanishes under it.
  const query = (...args: string[]) =>
    output('env', [`DISPLAY=${desktop.env.DISPLAY}`, 'xdotool', ...args]);
  await until('the window manager', () => query('get_desktop'));
  const activeWindow = () => query('getactivewindow');
  return {
    activeWindow,
    xdotool: (...args: string[]) => ask('xdotool', args, desktop.env),
    /** Waits until a window has the keyboard, and gives its id. */
    findWindow: (title = 'Sower') =>
      until('the window', () => {
        const window = activeWindow();
        return window && query('getwindowname', window) === title ? window : null;
      }),
  };
}
