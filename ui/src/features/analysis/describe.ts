import type { Tag } from '../../board/marks';
import { ownerOf, pitNumber } from '../../services/geometry';
import type {
  GameRecord,
  Grade,
  Pit,
  Prospect,
  ReviewPosition,
  ReviewView,
  Side,
  Swing,
  TableView,
  Value,
  Variant,
  Verdict,
} from '../../ipc/bindings';
import type { RetryRoute } from '../../services/study-routes';
import { game } from '../../services/describe/game';
import { pieces, sentences } from '../../services/describe/grammar';
import { hint } from '../../services/describe/hint';
import { speech } from '../../services/describe/moves';
import type { Advice } from '../../services/describe/study';

const grades: Record<Grade, string> = {
  forced: 'Only move',
  best: 'Best',
  good: 'Good',
  inaccuracy: 'Inaccuracy',
  mistake: 'Mistake',
  blunder: 'Blunder',
};
const prospects: Record<Prospect, string> = { win: 'a win', draw: 'a draw', loss: 'a loss' };
const stages = { first: 'Reviewing', closer: 'Looking closer' };
const turningPoint = 'Turning point';

const mover = (pit: Pit): string => game.sides[ownerOf(pit)];
const leader = (value: Value | null): Side | null =>
  value?.margin ? (value.margin > 0 ? 'ember' : 'tide') : null;

/** A grade stands unqualified only if the loss, or the change of result behind it, is proven. */
function grade({ grade, proven, swing }: Verdict): string {
  return proven || swing?.proven ? grades[grade] : `Likely ${grades[grade].toLowerCase()}`;
}

const amount = (count: number, exact: boolean, variant: Variant): string =>
  `${exact ? '' : 'about '}${pieces(count, variant)}`;

function changed({ from, to, proven }: Swing): string {
  return `${proven ? 'turns' : 'seems to turn'} ${prospects[from]} into ${prospects[to]}`;
}

/** A value for the player to move, in words. */
function worth({ margin, exact, certain }: Value): string {
  const size = Math.abs(margin);
  if (exact)
    return margin === 0 ? 'Exact: draws.' : `Exact: ${margin > 0 ? 'wins' : 'loses'} by ${size}.`;
  const estimate = `Estimated: ${margin === 0 ? 'level' : `${size} ${margin > 0 ? 'ahead' : 'behind'}`}.`;
  return sentences(estimate, certain && `Proven to be ${prospects[certain]}.`);
}

/** Ember's margin, as the line over the board. */
function status(value: Value | null): string {
  if (!value) return 'Thinking…';
  const [side, size] = [leader(value), Math.abs(value.margin)];
  if (!side) return value.exact ? 'Exactly level' : 'About level';
  return `${game.sides[side]} by ${value.exact ? 'exactly' : 'about'} ${size}`;
}

function lead({ played, board }: ReviewPosition): string {
  if (played) return `${mover(played.pit)} sows pit ${pitNumber(played.pit)}.`;
  if (!board.outcome) return `${game.sides[board.position.turn]} to move.`;
  const { ember, tide } = board.position.stores;
  const score = `${Math.max(ember, tide)} to ${Math.min(ember, tide)}`;
  return board.outcome.winner
    ? `${game.sides[board.outcome.winner]} wins, ${score}.`
    : `A draw, ${score}.`;
}

function text(
  { board: { outcome, variant }, best, played }: ReviewPosition,
  verdict?: Verdict | null,
): string {
  if (outcome) return game.ending(outcome.reason, variant);
  if (!best) return 'Thinking…';
  const reason = hint.reason(best, variant);
  if (played && !verdict?.loss) return reason;
  const better = `Pit ${pitNumber(best.pit)} ${best.proven ? 'is' : 'looks'} best.`;
  if (!verdict) return sentences(better, reason);
  const { loss, proven, swing } = verdict;
  return sentences(
    `Gives away ${amount(loss, proven, variant)}${swing ? ` and ${changed(swing)}` : ''}.`,
    better,
    reason,
  );
}

function story({ turningPoint: index, verdicts, stage }: ReviewView): string {
  if (stage === 'first') return 'The review is still under way.';
  const verdict = index === null ? null : verdicts[index];
  if (index === null || !verdict)
    return 'No turning point was found: no one move gave this game away.';
  const { pit, swing, proven } = verdict;
  const why = swing ? changed(swing) : `${proven ? 'is' : 'seems'} their costliest error`;
  return `The turning point is move ${index + 1}, where ${mover(pit)}’s pit ${pitNumber(pit)} ${why}.`;
}

function retryAdvice({ record, values, mistake }: RetryRoute, view: TableView): Advice {
  const { outcome, variant } = view.board;
  if (outcome)
    return {
      lead: `${game.verdict(view)}.`,
      text: sentences(game.ending(outcome.reason, variant), 'Go back for the review.'),
    };
  const valueOf = (pit?: Pit): Value | undefined => values.find((sown) => sown.pit === pit)?.value;
  const pit = view.moves[record.moves.length]?.pit;
  const [tried, before] = [valueOf(pit), valueOf(mistake)];
  if (pit === undefined && mistake !== undefined)
    return {
      lead: 'Find a better move.',
      text: `Pit ${pitNumber(mistake)} was sown here, and another does better. Mountain takes the other side.`,
    };
  if (pit === undefined || !tried)
    return {
      lead: 'Play on from here.',
      text: 'Mountain takes the other side. Your game in progress is kept.',
    };
  const exact = values.every(({ value }) => value.exact);
  const short = Math.max(...values.map(({ value }) => value.margin)) - tried.margin;
  const named = `Pit ${pitNumber(pit)} ${exact ? 'is' : 'looks'}`;
  if (short === 0)
    return {
      tone: 'right',
      lead: `${named} best.`,
      text: sentences(worth(tried), 'Play on, or go back to the review.'),
    };
  const text = `Another pit gains ${amount(short, exact, variant)} more. Undo to look for it, or play on.`;
  if (!before)
    return { lead: `Pit ${pitNumber(pit)} ${exact ? 'falls' : 'seems to fall'} short.`, text };
  return tried.margin > before.margin
    ? { lead: `${named} better.`, text }
    : { tone: 'wrong', lead: `${named} no better.`, text };
}

export const review = {
  title: 'Review',
  graph: 'Graph of the margin',
  previous: 'Previous',
  next: 'Next',
  summary: 'Summary',
  tryAgain: 'Try again',
  playOn: 'Play on',
  legend:
    'A pit’s value is how far ahead its owner ends with best play: +4 is exact, and ≈ +4 an estimate. The best pit’s value is the light one, and the pit that was sown is ringed. The graph is solid where exact and dashed where estimated. The counts include errors that are only likely.',
  tallies: { blunder: 'Blunders', mistake: 'Mistakes', inaccuracy: 'Inaccuracies' } as Partial<
    Record<Grade, string>
  >,
  stages,
  turningPoint,
  leader,
  grade,
  status,
  lead,
  text,
  story,
  retryAdvice,

  move: (index: number): string => `Move ${index + 1}`,
  place: (index: number, moves: number): string =>
    index < moves ? `Move ${index + 1} of ${moves}` : 'Last position',
  retryHeading: ({ board }: TableView): string =>
    `${game.variants[board.variant]} practice against Mountain`,
  cost: ({ pit, loss, proven }: Verdict, variant: Variant): string =>
    `${mover(pit)}’s pit ${pitNumber(pit)} gives away ${amount(loss, proven, variant)}`,

  heading(
    { variant, moves }: GameRecord,
    { stage, progress }: ReviewView,
    index: number,
    title?: string,
  ): string {
    if (stage === 'first' && moves) return `${stages.first}… ${Math.round(progress * 100)}%`;
    const name = title ?? `${game.variants[variant]} ${moves ? 'review' : 'position'}`;
    return moves ? `${review.place(index, moves.length)} · ${name}` : name;
  },

  tags({ values, best, played }: ReviewPosition): Record<Pit, Tag> {
    const tags = values.map(({ pit, value }) => {
      const sign = value.margin > 0 ? '+' : value.margin < 0 ? '−' : '';
      const strong = pit === best?.pit || value.margin === best?.value.margin;
      const spoken = sentences(
        worth(value),
        strong && (best?.proven && (pit === best.pit || value.exact) ? 'Best.' : 'Looks best.'),
        pit === played?.pit && 'Played.',
      );
      return [
        pit,
        { text: `${value.exact ? '' : '≈ '}${sign}${Math.abs(value.margin)}`, spoken, strong },
      ];
    });
    return Object.fromEntries(tags);
  },

  board: ({ board, values }: ReviewPosition): string =>
    sentences(
      speech.position(board.position),
      ...values.map(({ pit, value }) => `Pit ${pitNumber(pit)}. ${worth(value)}`),
    ),

  /** Everything about a position, for someone who steps through the game by ear. */
  spoken(view: ReviewView, position: ReviewPosition, comment?: string): string {
    const verdict = view.verdicts[position.index];
    const after = position.played && view.margins[position.index + 1];
    return sentences(
      comment,
      position.played ? speech.moves([position.played], position.board.variant) : lead(position),
      verdict && `${grade(verdict)}.`,
      view.turningPoint === position.index && `${turningPoint}.`,
      verdict?.loss !== 0 && text(position, verdict),
      after && `${status(after)}.`,
    );
  },
};
