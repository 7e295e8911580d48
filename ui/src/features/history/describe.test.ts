import { expect, test } from 'vitest';
import type { HistoryEntry } from '../../ipc/bindings';
import { loadMessages } from '../../services/messages';
import { detailsOf } from './describe';

test.each([
  [{ game: 2, over: true, winner: 'ember' }, ['Match, game 2', 'You won the match']],
  [{ game: 1, over: true, winner: 'tide' }, ['Match, game 1', 'River won the match']],
  [{ game: 2, over: true, winner: null }, ['Match, game 2', 'Match drawn']],
  [{ game: 1, over: false, winner: null }, ['Match, game 1']],
])('the game that ends a match says who won it: %j', async (match, details) => {
  await loadMessages();
  const entry = {
    match,
    key: { started: NaN },
    opponent: { kind: 'machine', level: 'river', person: 'ember' },
    seats: { ember: null, tide: null },
  } as HistoryEntry;
  expect(detailsOf(entry)).toEqual(details);
});
