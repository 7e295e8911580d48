// Hasty presses, and messages that outlive their truth, by mouse and by keys. `touch` has fingers.
import { beforeAll, expect, test } from 'vitest';
import type { Opponent, PlayedMove } from '../../../ui/src/ipc/bindings';
import { hastily } from '../harness/playing';
import { pressByKeys } from '../harness/tabbing';
import { useHeadless } from './setup';

const app = await useHeadless();
beforeAll(() => app.configure({ speed: 'instant' }));

const PEBBLE: Opponent = { kind: 'machine', level: 'pebble', person: 'ember' };
const LAST_MOVE = '0-0-0-0-0-1-1-0-0-0-0-0-26-20-S';

const moves = async () => (await app.view()).record.moves;

async function doubleClick(selector: string) {
  const point = await app.centre(selector);
  await app.clickAt(point);
  await app.clickAt(point, { hasty: true });
}

/** Plays a move by its key, so that a stray press before it would have had time to show. */
async function expectMovesThen(before: string, key: string, move: string) {
  await app.atRest();
  await app.key(key);
  await expect.poll(moves).toBe(before + move);
}

test('Undo takes back one move for a double click, a doubled Enter or a doubled U', async () => {
  await app.sit({ moves: 'AaDdEe' });
  await doubleClick('[aria-label=Undo]');
  await expectMovesThen('AaDdE', '6', 'f');
  await hastily(app, () => app.type('u', 'u'));
  await expectMovesThen('AaDdE', '5', 'e');
  await hastily(app, () => pressByKeys(app, 'Undo', ['Enter', 'Enter']));
  await expectMovesThen('AaDdE', '6', 'f');
});

test('the second click of a double on Resume does not reach the board', async () => {
  await app.sit({});
  await app.open();
  const resume = await app.centre('button', 'Resume');
  await app.clickAt(resume);
  await app.atRest();
  await app.run(() => {
    for (const type of ['pointerdown', 'click'])
      document.body.addEventListener(type, () => (document.body.title = 'pressed'));
  });
  await app.clickAt(resume, { hasty: true });
  await expectMovesThen('', '1', 'A');
  expect(await app.has('body[title]')).toBe(false);
});

test('a double click on Delete game does not open the game beneath', async () => {
  for (let game = 0; game < 13; game++) await app.startGame({ moves: 'A' });
  await app.open({ screen: 'history' });
  const games = async () => parseInt(await app.text('section:has([data-games]) h2'));
  await app.press('Kalah', 'Delete');
  const before = await games();
  const point = await app.centre('[role=alertdialog] .primary');
  await app.clickAt(point);
  await expect.poll(games).toBe(before - 1);
  await app.settled();
  const isOverGame = await app.run(
    ({ x, y }) => document.elementFromPoint(x, y)!.closest('[data-games] button') !== null,
    point,
  );
  expect(isOverGame).toBe(true);
  await app.clickAt(point, { hasty: true });
  await app.idle();
  expect(await app.has('dialog[open]')).toBe(false);
});

test('a doubled Escape closes a dialog, and does not leave the game as well', async () => {
  await app.sit({});
  await app.press('Moves');
  await hastily(app, () => app.type('Escape', 'Escape'));
  await expectMovesThen('', '1', 'A');
});

test('Enter twice on the last move leaves the result to be seen', async () => {
  await app.sit({ start: LAST_MOVE }, PEBBLE);
  await app.type(...Array(5).fill('ArrowRight'), 'Enter');
  await app.waitFor('[data-result]');
  await app.idle();
  await app.key('Enter');
  await app.press('Close');
  expect(await moves()).toBe('F');
});

test('a result that was closed stays closed after Settings, and Result brings it back', async () => {
  await app.sit({ start: LAST_MOVE, moves: 'F' }, PEBBLE);
  await app.press('Close', 'Settings', 'Back');
  await app.atRest();
  await app.idle();
  expect(await app.has('[data-result]')).toBe(false);
  await app.press('Result');
  await app.waitFor('[data-result]');
});

test('the result tells of a sweep only when there was one', async () => {
  const story = async (start: string, played: string) => {
    await app.sit({ start, moves: played }, PEBBLE);
    await app.waitFor('[data-result]');
    return app.text('[data-story]');
  };
  expect(await story('1-0-0-0-0-0-0-0-0-0-3-0-0-2-S', 'A')).toBe(
    'A row ran out of stones. It was not settled until the last move.',
  );
  expect(await story('0-0-0-0-0-1-0-0-0-0-0-9-5-2-S', 'F')).toBe(
    'A row ran out of stones. Pebble gathers the last 9 stones. That turned it: Pebble had been 4 behind.',
  );
});

test('a hint goes with an undo, and a word about thinking with the computer’s move', async () => {
  await app.sit({ moves: 'Aa' }, PEBBLE);
  await app.press('Hint');
  await expect.poll(() => app.text('.toast')).toMatch(/^Pit \d/);
  await app.press('Undo');
  await expect.poll(moves).toBe('');
  await app.atRest();
  expect(await app.has('.toast')).toBe(false);

  // From within the page, so that the press cannot come too late.
  await app.run(() => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('[data-phase=thinking]')) return;
      watcher.disconnect();
      document.querySelector<HTMLElement>('[data-place="1"]')!.click();
      setTimeout(() => (document.body.title = document.querySelector('.toast')!.textContent));
    });
    watcher.observe(document.body, { subtree: true, attributeFilter: ['data-phase'] });
  });
  await app.click(0);
  await app.waitFor('body[title="Pebble is thinking."] [data-phase=ready]');
  expect(await app.has('.toast')).toBe(false);
});

test('the list of a long game’s moves draws a page of them', async () => {
  const length = 104;
  await app.sit({ variant: 'oware' });
  for (let view = await app.view(); view.moves.length < length;) {
    const previews = view.board.pits.flatMap((it) => (it.kind === 'playable' ? [it.preview] : []));
    const { pit } = previews.find((it) => !it.captured && !it.outcome) ?? previews[0]!;
    const { revision } = view;
    ({ view } = await app.invoke<PlayedMove>('play', { mode: 'main', revision, pit }));
  }
  await app.open({ screen: 'game' });
  await app.press('Moves');
  await app.waitFor('dialog .number');
  const numbers = () =>
    app.run(() =>
      [...document.querySelectorAll('dialog .number')].map(({ textContent }) => +textContent),
    );
  expect(await numbers()).toEqual(Array.from({ length: 100 }, (_, back) => length - back));
  await app.press('Earlier');
  expect((await numbers()).at(-1)).toBe(1);
});
