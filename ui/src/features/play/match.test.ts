import { beforeAll, expect, test } from 'vitest';
import type { GameView, MatchStanding } from '../../ipc/bindings';
import { setAbout } from '../../services/about';
import { aboutFor } from '../../services/about.fixture';
import { describeChange } from '../../services/describe/board';
import { describeStatus, describeVerdict } from '../../services/describe/game';
import { loadMessages } from '../../services/messages';
import { endingOf } from './aftermath';
import { describeMatchGame } from './story';

beforeAll(async () => {
  await loadMessages();
  setAbout(aboutFor(6));
});

/** A game of a match that the person lost to River, 20 to 28. */
const lost = (match: MatchStanding) =>
  ({
    match,
    opponent: { kind: 'machine', level: 'river', person: 'ember' },
    seats: { ember: null, tide: null },
    board: {
      variant: 'kalah',
      position: { turn: 'ember', stores: { ember: 20, tide: 28 } },
      outcome: { winner: 'tide', reason: 'rowEmpty' },
    },
  }) as GameView;

test('a match that is won with its second game lost is shown, sounded and spoken as a win', () => {
  const view = lost({ game: 2, over: true, winner: 'ember', totals: { ember: 50, tide: 46 } });
  expect([describeVerdict(view), describeStatus(view)]).toEqual(Array(2).fill('You win the match'));
  expect(endingOf(view, {})).toBe('win');
  expect(describeChange(view)).toMatch(/stones\. You win the match, 50 to 46\.$/);
  expect(describeMatchGame(view)).toBe('In the second game: Ember 20, Tide 28.');
});

test('a drawn match is a draw, whoever won its second game', () => {
  const view = lost({ game: 2, over: true, winner: null, totals: { ember: 48, tide: 48 } });
  expect([describeVerdict(view), endingOf(view, {})]).toEqual(['The match is drawn', 'draw']);
});

test('halfway through a match, the verdict is the game’s', () => {
  const view = lost({ game: 1, over: false, winner: null, totals: { ember: 20, tide: 28 } });
  expect([describeVerdict(view), endingOf(view, {})]).toEqual(['River wins', 'loss']);
  expect(describeChange(view)).toMatch(/River wins\. That was the first of two games/);
});
