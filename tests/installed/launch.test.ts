import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { until } from '../e2e/harness/processes';
import { WindowApp } from '../e2e/harness/window';
import { ending } from '../e2e/harness/ending';
import { INSTALLED, startGame, useInstalled } from './package';

const current = useInstalled();
const selfTest = (env = {}) => current.desktop.spawn(INSTALLED, ['--self-test'], env);

/** When each file and folder of the app's in the person's home was last changed. */
function changeTimes() {
  const { home } = current.desktop;
  return readdirSync(home, { recursive: true, encoding: 'utf8' })
    .filter((name) => /sower/i.test(name))
    .map((name) => [name, statSync(join(home, name)).mtimeMs]);
}

test('the self-test passes, and leaves nothing behind', async () => {
  let scratch = '';
  const { code, said } = await ending(selfTest(), (folder) => (scratch = folder));
  expect(said.map((line) => line.replace(/ \(.* s\)$/, '')).slice(1)).toEqual([
    'ok  open the window',
    'ok  load the page',
    'ok  show a new game',
    'ok  play a move on the board',
    "ok  get the computer's reply",
    'ok  read the save back',
    'Self-test passed',
  ]);
  expect(code).toBe(0);
  expect(changeTimes()).toEqual([]);
  expect(scratch).toContain('sower-self-test-');
  expect(existsSync(scratch)).toBe(false);
});

test('it runs beside a game in progress, and touches nothing of that', async () => {
  const app = await WindowApp.launch(current.desktop, INSTALLED);
  await startGame(app);
  const [view, before] = [await app.view(), changeTimes()];
  expect(before.flat()).toContain('data/games.sower.mancala/game-a.json');

  const { code, said } = await ending(selfTest());
  expect([code, said.at(-1)]).toEqual([0, 'Self-test passed']);
  expect(changeTimes()).toEqual(before);
  expect(await app.view()).toEqual(view);
});

test('it fails if the game cannot be saved', async () => {
  const { code, said } = await ending(selfTest(), (scratch) => {
    // A folder stands where each file would go, the spare ones included.
    for (const name of ['game-a.json', 'game-v2-a.json']) {
      mkdirSync(join(scratch, 'saves', name), { recursive: true });
    }
  });
  expect(said.at(-1)).toMatch(/^Self-test failed: could not read the save back: it holds no game/);
  expect(code).toBe(1);
});

test('it passes under a Wayland compositor, with no X11', async () => {
  const { desktop } = current;
  const socket = 'wayland-sower';
  const options = ['--backend=headless-backend.so', '--no-config', '--width=1280', '--height=800'];
  desktop.spawn('weston', [...options, `--socket=${socket}`]);
  await until('the compositor', () => existsSync(join(desktop.home, socket)));

  const env = { DISPLAY: undefined, GDK_BACKEND: undefined, WAYLAND_DISPLAY: socket };
  const { code, said } = await ending(selfTest(env));
  expect([code, said.at(-1)]).toEqual([0, 'Self-test passed']);
});

test('with no display, the app says so in a line', async () => {
  const env = { DISPLAY: undefined, GDK_BACKEND: undefined, WAYLAND_DISPLAY: undefined };
  const { code, complained } = await ending(current.desktop.spawn(INSTALLED, [], env));
  expect(complained).toMatch(/^Sower could not start: there is no X11 or Wayland display.*\n$/);
  expect(code).toBe(1);
});

test('with nowhere to keep its data, it says that in a line too', async () => {
  const { desktop } = current;
  const file = join(desktop.home, 'file');
  writeFileSync(file, '');
  const { code, complained } = await ending(desktop.spawn(INSTALLED, [], { XDG_DATA_HOME: file }));
  expect(complained).toMatch(/^Sower could not start: Not a directory.*$/m);
  expect([code, complained.includes('panicked')]).toEqual([1, false]);
});
