import { expect, test } from 'vitest';
import { held } from '../harness/app';
import { useHeadless } from './setup';

const app = await useHeadless();

/** The pits whose numbers are on show. */
const numbered = () =>
  app.run(() =>
    [...document.querySelectorAll<HTMLElement>('[data-label]')]
      .filter((label) => label.querySelector('.number')!.getClientRects().length > 0)
      .map((label) => Number(label.dataset.label)),
  );

/** The marks that lie on a hollow. */
const onHollows = () =>
  app.run(() => {
    const boxOf = (element: HTMLElement) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      // A count of one figure has a blank wheel before it.
      const blank = element.dataset.value?.length === 1 ? width / 2 : 0;
      return new DOMRect(x + blank, y, width - blank, height);
    };
    const boxes = (selector: string) =>
      [...document.querySelectorAll<HTMLElement>(`.picture :is(${selector})`)].map((element) => ({
        name: element.className + element.textContent,
        box: boxOf(element),
      }));
    const hollows = boxes('.hollow').map(({ box }) => box);
    const overlap = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const marks = boxes('.bead, .counter, .taken, .plaque');
    if (hollows.length === 0 || marks.length === 0) return ['There is nothing to compare'];
    return marks
      .filter(({ box }) => hollows.some((hollow) => overlap(box, hollow)))
      .map(({ name }) => name);
  });

test('a pit shows its number when words refer to it or keys are in use, and no mark is on seeds', async () => {
  await app.sit({ moves: 'A' });
  expect(await numbered()).toEqual([0, 4]);
  await app.type('Shift');
  expect(await numbered()).toEqual([...(await app.view()).board.pits.keys()]);

  await app.press('Hint');
  await app.waitFor('.tag');
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [1100, 700],
  ] as const) {
    await app.resize(width, height);
    expect(await onHollows()).toEqual([]);
  }
});

test('the last move is sown again on request, and a click ends that without sowing', async () => {
  await app.sit({ start: '40-1-1-1-1-1-4-4-4-4-4-4-0-0-S' });
  await app.click(0);
  await app.waitFor('[data-in=hand]');
  await app.click(3);
  await app.atRest();
  await app.type('r');
  await app.waitFor('[data-in=hand]');
  await app.click(11);
  await expect.poll(async () => (await app.drawn()).seeds).toEqual(held(await app.view()));
  expect((await app.view()).record.moves).toBe('A');
});

test('the winner’s store lights, on the pieces that were chosen', async () => {
  await app.configure({ speed: 'instant', material: 'pebble' });
  await app.sit({ start: '0-0-0-0-0-1-2-0-0-0-0-0-1-9-S' });
  expect([await app.has('[data-won]'), await app.has('[data-in] .pebble')]).toEqual([false, true]);
  await app.click(5);
  await app.waitFor('[data-won=tide]');
  expect(await app.has('[data-won=ember]')).toBe(false);
});
