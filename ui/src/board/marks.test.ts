import { expect, test } from 'vitest';
import type { MoveSummary } from '../ipc/bindings';
import { lastTurn } from './marks';

const move = (pit: number, extraMove = false) => ({ pit, extraMove }) as MoveSummary;

test('the last turn is one player’s moves in a row', () => {
  const [first, extra, last] = [move(0), move(8, true), move(7)];
  expect(lastTurn([first, extra, extra, last])).toEqual([extra, extra, last]);
  expect(lastTurn([first, extra])).toEqual([extra]);
  expect(lastTurn([])).toEqual([]);
});
