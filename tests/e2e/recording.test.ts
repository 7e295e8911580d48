// Recording a game on the analysis board, faster than its moves are shown.
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { AnalysisView } from '../../ui/src/ipc/bindings';
import { useApp } from './harness';
import { Phone } from './harness/phone';

const running = useApp();
let phone: Phone;

beforeAll(async () => (phone = await Phone.start(running.app)));
afterAll(() => phone?.stop());

/** Moves of Kalah, some of which earn another. */
const PITS = [2, 5, 7, 6, 4, 10];

/** Opens an empty board on which no sowing ever ends by itself. */
async function openBoard(): Promise<void> {
  await phone.open();
  await phone.press('Analysis');
  await phone.tap(await phone.centre('footer button'));
  await phone.atRest();
  await phone.stopClock();
}

async function recorded(): Promise<number[]> {
  const { list } = await running.app.invoke<AnalysisView>('analysis');
  return list.items.flatMap((item) => (item.kind === 'move' ? [item.pit] : []));
}

test('every tap is a move, and a double tap is one', async () => {
  await openBoard();
  for (const pit of PITS) {
    const point = await phone.centre(`[data-place="${pit}"]`);
    await phone.tap(point, { afterMs: 700 });
    await phone.tap(point, { afterMs: 100 });
  }
  await expect.poll(recorded).toEqual(PITS);
  expect(await phone.page.locator('.toast').count()).toBe(0);
});

test('every digit is a move of whoever is to move by then', async () => {
  await openBoard();
  await phone.page.keyboard.type('36215');
  await expect.poll(recorded).toEqual(PITS.slice(0, 5));
});
