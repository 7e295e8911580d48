// Whole games in the real window, and the presses that WebKitGTK delivers in its own way.
import { expect, test } from 'vitest';
import { OPENING } from '../harness/app';
import { pressAtRandom } from '../harness/monkey';
import { expectAtRestAfter, hastily, playToTheEnd } from '../harness/playing';
import { pressByKeys } from '../harness/tabbing';
import { useWindow } from './setup';

const running = useWindow();

test('a default game is two presses from launch, and is played to its end by mouse', async () => {
  const { app } = running;
  await app.configure({ speed: 'instant' });
  await app.open();
  await app.press('New game', 'Start');
  await app.atRest();
  expect(await app.view()).toMatchObject({
    record: OPENING,
    opponent: { kind: 'machine', level: 'river', person: 'ember' },
  });
  await playToTheEnd(app);
});

test('keys alone go from the menu through a whole game and back', async () => {
  const { app } = running;
  const tabTo = async (name: string) => {
    for (let presses = 0; !(await app.focused()).startsWith(name); presses++) {
      expect(presses, `Tab reaches ${name}`).toBeLessThan(30);
      await app.type('Tab');
    }
  };
  await app.startGame({});
  await app.open();
  await tabTo('New game');
  await app.key('Enter');
  await pressByKeys(app, 'River');
  await tabTo('Start');
  await app.key('Enter');
  await app.atRest();

  await app.type('ArrowRight', 'ArrowRight', 'ArrowUp');
  expect(await app.focused()).toBe('River’s pit 4, 4 stones');
  await app.type('ArrowDown');
  expect(await app.text('[data-caption]')).toBe('Ends in the store and moves again.');
  await app.key('Enter');
  await expectAtRestAfter(app, /^C$/);
  expect(await app.focused()).toBe('Your pit 3, empty');
  await app.type('u');
  await expectAtRestAfter(app, /^$/);
  await app.type('?');
  expect(await app.text('dialog h2')).toBe('Keys');
  await app.type('Escape');
  await expect.poll(() => app.focused()).toBe('Your pit 3, 4 stones');

  for (let view = await app.view(); !view.board.outcome; view = await app.view()) {
    await app.key(String(view.board.pits.findIndex(({ kind }) => kind === 'playable') + 1));
    await expectAtRestAfter(app, new RegExp(`^${view.record.moves}.`));
  }
  await app.waitFor('[data-result]');
  await tabTo('Back');
  await app.key('Enter');
  await app.waitFor('main[data-screen=home]');
});

test('Undo takes back one move for a double click', async () => {
  const { app } = running;
  await app.sit({ moves: 'AaDdEe' });
  const undo = await app.centre('button', 'Undo');
  await hastily(app, async () => {
    await app.clickAt(undo);
    await app.clickAt(undo, { hasty: true });
  });
  await expectAtRestAfter(app, /^AaDdE$/);
  await app.key('6');
  await expectAtRestAfter(app, /^AaDdEf$/);
});

test('random presses never part the board from the game', async () => {
  const rounds = [{ speed: 'quick', level: 'river' }] as const;
  const seen = await pressAtRandom(running.app, { seed: 1, presses: 100, rounds });
  expect(seen.rests).toBeGreaterThan(0);
});

test('the page has no way to files, stores or the network', async () => {
  const { app } = running;
  for (const command of [
    'plugin:store|load',
    'plugin:fs|read_file',
    'plugin:dialog|open',
    'plugin:opener|open_url',
  ]) {
    await expect(app.invoke(command, { path: 'game-a.json' })).rejects.toThrow(/not allowed/);
  }
  const blockedBy = await app.browser.executeAsyncScript(
    `addEventListener('securitypolicyviolation', (event) => arguments[1](event.effectiveDirective));
     fetch(arguments[0]).catch(() => {});`,
    [`http://127.0.0.1:${app.browser.options.port}/status`],
  );
  expect(blockedBy).toBe('connect-src');
});
