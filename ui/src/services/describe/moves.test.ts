import { expect, test } from 'vitest';
import { lastTurn } from '../../board/marks';
import type { MoveSummary } from '../../ipc/bindings';
import { t } from '.';

const move = (changes: Partial<MoveSummary>): MoveSummary => ({
  pit: 7,
  seeds: 4,
  laps: 1,
  last: 11,
  banked: 0,
  captured: 0,
  capturedPits: [],
  spared: false,
  stopped: false,
  extraMove: false,
  swept: { ember: 0, tide: 0 },
  outcome: null,
  ...changes,
});
const extra = move({ pit: 8, last: 13, banked: 1, extraMove: true });

test('a pit says whose it is and what it holds, in its game’s word and the right number', () => {
  expect(t.speech.place(2, 4, 'kalah')).toBe('Ember’s pit 3, 4 stones');
  expect(t.speech.place(6, 1, 'oware')).toBe('Tide’s pit 1, 1 seed');
  expect(t.speech.place(13, 0, 'ayo')).toBe('Tide’s store, empty');
});

test('a move is told with its capture', () => {
  expect(t.speech.moves([move({ captured: 7 })], 'kalah')).toBe(
    'Tide sows 4 from pit 2, ends in pit 6 and captures 7.',
  );
});

test('relays and long chains are summed up', () => {
  expect(t.speech.moves([move({ laps: 9, last: 0 })], 'ayo')).toContain('relays for 9 laps');
  expect(t.speech.moves([move({ laps: 2000, stopped: true })], 'ayo')).toContain(
    'stops after 2,000 laps',
  );
  expect(t.speech.moves([extra, extra, extra, move({})], 'kalah')).toContain(
    '3 extra moves and stores 3',
  );
});

test('the last turn is one player’s moves in a row', () => {
  const [first, last] = [move({ pit: 0 }), move({})];
  expect(lastTurn([first, extra, extra, last])).toEqual([extra, extra, last]);
  expect(lastTurn([first, extra])).toEqual([extra]);
  expect(lastTurn([])).toEqual([]);
});
