import { expect, test } from 'vitest';
import type { Opponent } from '../../../ui/src/ipc/bindings';
import { held } from '../harness/app';
import { expectAtRestAfter } from '../harness/playing';
import { useHeadless } from './setup';

const app = await useHeadless();

const MOUNTAIN: Opponent = { kind: 'machine', level: 'mountain', person: 'ember' };
/** Pit A takes over ten seconds to sow at the relaxed speed. */
const LONG_MOVE = '40-1-1-1-1-1-4-4-4-4-4-4-0-0-S';

test('seeds fall one at a time, and a click skips the rest without sowing', async () => {
  await app.sit({ start: LONG_MOVE });
  await app.click(0);
  await app.waitFor('[data-count="2"] [data-value="2"]');
  expect((await app.drawn()).seeds).not.toEqual(held(await app.view()));
  expect(await app.has('[data-in=hand]')).toBe(true);

  await app.click(8);
  expect(await app.has('[data-in=hand]')).toBe(false);
  await expectAtRestAfter(app, /^A$/);
});

test('undo works while seeds move', async () => {
  await app.sit({ start: LONG_MOVE }, MOUNTAIN);
  await app.click(0);
  await app.waitFor('[data-in=hand]');
  await app.press('Undo');
  await expectAtRestAfter(app, /^$/);
});

test('undo works while the computer thinks', async () => {
  await app.configure({ speed: 'instant' });
  await app.sit({ variant: 'oware' }, MOUNTAIN);
  // From within the page, so that the press cannot come too late.
  await app.run(() => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('[data-phase=thinking]')) return;
      watcher.disconnect();
      document.querySelector<HTMLElement>('[aria-label=Undo]')!.click();
      document.body.dataset.undone = '';
    });
    watcher.observe(document.body, { subtree: true, attributeFilter: ['data-phase'] });
  });
  await app.click(0);
  await app.waitFor('[data-undone]');
  await expectAtRestAfter(app, /^$/);
});

test('undo takes back the reply too, and one move in Pass & Play', async () => {
  await app.sit({ moves: 'CFaAb' }, MOUNTAIN);
  await app.press('Undo');
  await expectAtRestAfter(app, /^CFa$/);
  await app.press('Undo');
  await expectAtRestAfter(app, /^C$/);

  await app.sit({ moves: 'Aa' });
  await app.press('Undo');
  await expectAtRestAfter(app, /^A$/);
});

test('undo works after the end', async () => {
  await app.sit({ start: '0-0-0-0-0-1-2-0-0-1-0-3-27-14-S', moves: 'F' });
  await app.press('Undo');
  await expectAtRestAfter(app, /^$/);
  expect(await app.has('[data-result]')).toBe(false);
});

test('single-key shortcuts can be turned off, and Enter still sows', async () => {
  await app.configure({ singleKeys: false });
  await app.sit({ moves: 'C' });
  await app.type('u', '2', 'Enter');
  await expectAtRestAfter(app, /^CA$/);
  await app.configure({ singleKeys: true });
});

test('face to face, Tide’s text turns, and all that is said with the turn', async () => {
  const turned = () =>
    app.run(() =>
      ['[data-count="0"]', '[data-count="6"]', '[data-status]', '.toast', 'dialog'].map((query) => {
        let turns = 0;
        for (let at = document.querySelector(query); at; at = at.parentElement) {
          const { transform, rotate } = getComputedStyle(at);
          if (transform.startsWith('matrix(-1') || rotate === '180deg') turns++;
        }
        return turns === 1;
      }),
    );
  await app.configure({ faceToFace: true, counts: true, speed: 'instant' });
  await app.sit({});
  expect(await turned()).toEqual([false, true, false, false, false]);
  await app.click(0);
  await app.atRest();
  await app.press('Hint');
  await app.waitFor('.toast');
  await app.press('Moves');
  await expect.poll(turned).toEqual([false, true, true, true, true]);

  await app.sit({}, { kind: 'machine', level: 'pebble', person: 'ember' });
  expect(await turned()).toEqual([false, false, false, false, false]);
});
