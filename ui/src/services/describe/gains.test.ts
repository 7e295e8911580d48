import { beforeAll, expect, test } from 'vitest';
import type { Hint, MoveSummary, Side } from '../../ipc/bindings';
import { setAbout } from '../about';
import { aboutFor } from '../about.fixture';
import { loadMessages } from '../messages';
import { move } from '../move.fixture';
import { describeReason } from './hint';
import { describeRefutation } from './refutation';

beforeAll(async () => {
  await loadMessages();
  setAbout(aboutFor(6));
});

const extra = move({ pit: 5, last: 12, banked: 1, extraMove: true });
const capture = move({ pit: 4, last: 5, captured: 3 });
const ending = (winner: Side): MoveSummary => ({
  ...capture,
  swept: { ember: 10, tide: 0 },
  outcome: { winner, reason: 'rowEmpty' },
});

test.each([
  [capture, 'A better turn would have gained 4.'],
  [ending('ember'), 'A better turn would have won at once.'],
  [ending('tide'), 'A better turn would have gained 14.'],
])('a turn that was missed is told with its sweep or its win', (last, words) => {
  const refutation = {
    line: [],
    better: [extra, last],
    cost: { kind: 'misses', seeds: 4 } as const,
  };
  expect(describeRefutation(refutation, 'ember', 'kalah')).toBe(words);
});

test('a hint for a chain counts the sweep, and says that it ends the game', () => {
  const turn = [extra, extra, extra, ending('ember')];
  expect(describeReason({ turn, reason: { kind: 'gains' } } as Hint, 'kalah', 'player')).toMatch(
    /a turn that takes 16\. .*ends the game\.$/,
  );
});
