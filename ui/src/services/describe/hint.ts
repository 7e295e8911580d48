import { pitNumber } from '../geometry';
import type { Hint, MoveSummary, Variant } from '../../ipc/bindings';
import { list, pieces, plural, sentences } from './grammar';

/** Of a longer chain only the first moves are named. */
const LONGEST_NAMED_CHAIN = 3;

/** What a move in the line achieves, if anything. */
function gain(move: MoveSummary, store: string): string {
  if (move.extraMove) return `${move.laps > 1 ? 'relays into' : 'ends in'} ${store}`;
  const gains = [
    move.captured > 0 && `captures ${move.captured}`,
    move.captured === 0 && move.banked > 0 && `stores ${move.banked}`,
    move.outcome && 'ends the game',
  ];
  return list(gains.filter((part) => typeof part === 'string'));
}

/** "Ends in your store, then pit 6 captures 7." */
function line(turn: MoveSummary[], store: string): string {
  const told = turn.filter((move) => gain(move, store));
  const [first, last] = [told[0], told.at(-1)];
  if (!first || !last) return '';
  const named = (move: MoveSummary): string =>
    `pit ${pitNumber(move.pit)} ${move.extraMove ? 'does too' : gain(move, store)}`;
  const extras = turn.filter(({ extraMove }) => extraMove).length;
  const stored = turn.reduce((sum, { banked, captured }) => sum + banked + captured, 0);
  const rest =
    told.length > LONGEST_NAMED_CHAIN
      ? [
          `the first of ${plural(extras, { one: '# extra move', other: '# extra moves' })} in a turn that takes ${stored}`,
        ]
      : told.slice(1).map((move) => `then ${named(move)}`);
  const text = [gain(first, store), ...rest].join(', ');
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

function reason({ reason, turn, proven }: Hint, variant: Variant, store: string): string {
  switch (reason.kind) {
    case 'onlyMove':
      return 'It is the only move.';
    case 'gains':
      return line(turn, store);
    case 'averts':
      return `Stops a capture of ${reason.seeds}.`;
    case 'threatens':
      return `Threatens to capture ${reason.seeds} from pit ${pitNumber(reason.pit)}.`;
    case 'quiet':
      if (reason.edge <= 0)
        return `A quiet move, and no other ${proven ? 'does' : 'looks'} better.`;
      return `A quiet move that ends about ${pieces(reason.edge, variant)} better than any other.`;
  }
}

export const hint = {
  name: 'Hint',
  tag: { text: 'Sow', spoken: 'Sow this one.', strong: true },
  thinking: 'Thinking…',
  wait: 'A hint has to wait for your turn.',

  /** Why a move is best, said of whoever is to move. */
  reason: (best: Hint, variant: Variant): string => reason(best, variant, 'the store'),

  told: (best: Hint, variant: Variant): string =>
    sentences(
      `Pit ${pitNumber(best.pit)} ${best.proven ? 'is' : 'looks'} best.`,
      reason(best, variant, 'your store'),
    ),
};
