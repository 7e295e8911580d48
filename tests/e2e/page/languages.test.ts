// The app in its players' languages. `screens` has fit and WCAG in the generated ones.
import { expect, test } from 'vitest';
import { RIGHT_TO_LEFT, speak } from '../harness/languages';
import { useHeadless } from './setup';

const app = await useHeadless();

const lefts = (...selectors: string[]) =>
  app.run(
    (all) => all.map((it) => document.querySelector(it)!.getBoundingClientRect().left),
    selectors,
  );
const isAscending = (values: number[]) => values.every((it, at) => !at || values[at - 1]! < it);

test('a digit of an AZERTY keyboard sows without Shift', async () => {
  await app.sit({});
  await app.run(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'é', code: 'Digit2' })));
  await expect.poll(async () => (await app.view()).record.moves).toBe('B');
});

test('right to left, the page is mirrored, and the board, its counts and the graph are not', async () => {
  const record = { variant: 'kalah', houseRule: null, start: '12-0-0-0-2-1-1-0-0-0-0-3-15-14-S' };
  const source = { kind: 'position', record: { ...record, moves: 'FE' } };
  await app.invoke('open_analysis', { source, utcOffset: 0, unrate: false });
  await app.open({ screen: 'analysis' });
  await speak(app, RIGHT_TO_LEFT);
  await app.waitFor('[role=slider]');
  for (const row of [
    ['.frame-links', '.frame-back'],
    ['[data-place="0"]', '[data-place="5"]', '[data-place="12"]'],
    ['[data-count="0"] .wheel:first-child', '[data-count="0"] .wheel:last-child'],
    ['[role=slider] .sides', '[role=slider] .plot'],
  ])
    expect(isAscending(await lefts(...row)), String(row)).toBe(true);

  await app.run(() => document.querySelector<HTMLElement>('.frame-back button')!.focus());
  await app.type('Home');
  await app.waitFor('[role=slider][aria-valuenow="0"]');
  await app.type('ArrowLeft');
  await app.waitFor('[role=slider][aria-valuenow="1"]');
});
