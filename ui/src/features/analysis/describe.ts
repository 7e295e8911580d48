// The words of a review. Every judgement in them is Rust's.
import type { Tag } from '../../board/marks';
import type {
  GameRecord,
  JudgedMove,
  Pit,
  ReviewPosition,
  ReviewView,
  Side,
  Swing,
  Value,
  Variant,
} from '../../ipc/bindings';
import { geometryOf, infoOf } from '../../services/about';
import { describePosition } from '../../services/describe/board';
import { describeEnding, gameName } from '../../services/describe/game';
import { describeHint, describeReason } from '../../services/describe/hint';
import { describeMoves } from '../../services/describe/moves';
import { sideName } from '../../services/describe/players';
import { sentences, t, type ArgumentsOf } from '../../services/messages';

function moverOf(pit: Pit, variant: Variant): { name: string; pit: number } {
  const geometry = geometryOf(variant);
  return { name: sideName(geometry.ownerOf(pit)), pit: geometry.pitNumber(pit) };
}

function swingOf({ from, to }: Swing): ArgumentsOf<'review-swing'>['swing'] {
  if (from === 'draw') return 'drawToLoss';
  return to === 'draw' ? 'winToDraw' : 'winToLoss';
}

/** Whom Ember's margin favours. */
export const leaderOf = (value: Value | null): Side | null =>
  value?.margin ? (value.margin > 0 ? 'ember' : 'tide') : null;

function marginOf(value: Value): ArgumentsOf<'review-margin'> {
  const name = sideName(leaderOf(value) ?? 'ember');
  return { name, margin: Math.abs(value.margin), exact: value.exact };
}

/** Ember's margin, as the line over the board. */
export const describeMargin = (value: Value | null): string =>
  value ? t('review-margin', marginOf(value)) : t('review-thinking');

/** A value for the player to move. */
export function describeValue({ margin, exact, certain }: Value): string {
  const standing = margin === 0 ? 'level' : margin > 0 ? 'ahead' : 'behind';
  return sentences(
    t(exact ? 'review-value-exact' : 'review-value-estimated', {
      standing,
      margin: Math.abs(margin),
    }),
    !exact && certain && t('review-value-proven', { prospect: certain }),
  );
}

export function describeLead({ played, board }: ReviewPosition): string {
  const { variant, position, outcome } = board;
  if (played) return t('review-sows', moverOf(played.pit, variant));
  if (!outcome) return t('review-to-move', { name: sideName(position.turn) });
  const { ember, tide } = position.stores;
  const score = { high: Math.max(ember, tide), low: Math.min(ember, tide) };
  return outcome.winner
    ? t('review-won', { ...score, name: sideName(outcome.winner) })
    : t('review-drawn', score);
}

/** What the move played here cost, and what was best. */
export function describeChoice(position: ReviewPosition, verdict?: JudgedMove | null): string {
  const { best, played } = position;
  const { outcome, variant } = position.board;
  if (outcome) return describeEnding(outcome, variant);
  if (!best) return t('review-thinking');
  if (!played) return describeHint(best, variant, 'onlooker');
  if (!verdict?.loss) return describeReason(best, variant, 'onlooker');
  const { loss, proven, swing } = verdict;
  return sentences(
    t('review-loss', { count: loss, proven, pieces: infoOf(variant).pieces }),
    swing && t('review-swing', { swing: swingOf(swing), proven: swing.proven }),
    describeHint(best, variant, 'onlooker'),
  );
}

export function describeTurningPoint(view: ReviewView, variant: Variant): string {
  const { turningPoint: index, verdicts, stage } = view;
  if (stage === 'first') return t('review-under-way');
  const verdict = index === null ? null : verdicts[index];
  if (index === null || !verdict) return t('review-no-turning-point');
  const { pit, swing } = verdict;
  return t('review-story', {
    ...moverOf(pit, variant),
    move: index + 1,
    swing: swing ? swingOf(swing) : 'none',
    proven: (swing ?? verdict).proven,
  });
}

export function describeCost({ pit, loss, proven }: JudgedMove, variant: Variant): string {
  const { pieces } = infoOf(variant);
  return t('review-error-cost', { ...moverOf(pit, variant), count: loss, proven, pieces });
}

export function describeHeading(
  { variant, moves }: GameRecord,
  { stage, progress }: ReviewView,
  index: number,
  given?: string,
): string {
  const game = gameName(variant);
  if (!moves) return given ?? t('review-of-position', { game });
  if (stage === 'first') return t('review-progress', { percent: Math.round(progress * 100) });
  const title = given ?? t('review-of-game', { game });
  return index < moves.length
    ? t('review-heading-at-move', { move: index + 1, moves: moves.length, title })
    : t('review-heading-at-end', { title });
}

export function valueTags({ values, played }: ReviewPosition): Record<Pit, Tag> {
  const tags = values.map(({ pit, value, best }) => {
    const sign = value.margin > 0 ? '+' : value.margin < 0 ? '−' : '';
    const margin = `${sign}${Math.abs(value.margin)}`;
    const spoken = sentences(
      describeValue(value),
      best && t('review-value-best', { best }),
      pit === played?.pit && t('review-value-played'),
    );
    const text = t('review-value-tag', { margin, exact: value.exact });
    return [pit, { text, spoken, strong: best !== null }];
  });
  return Object.fromEntries(tags);
}

export function describeValues({ board: { position, variant }, values }: ReviewPosition): string {
  return sentences(
    describePosition(position, variant),
    ...values.flatMap(({ pit, value }) => [
      t('review-value-of-pit', moverOf(pit, variant)),
      describeValue(value),
    ]),
  );
}

/** Everything about a position, for someone who steps through the game by ear. */
export function describeAloud(
  view: ReviewView,
  position: ReviewPosition,
  comment?: string,
): string {
  const { played, index, board } = position;
  const verdict = view.verdicts[index];
  const after = played && view.margins[index + 1];
  return sentences(
    comment,
    played ? describeMoves([played], board.variant) : describeLead(position),
    verdict && t('review-grade-spoken', { grade: verdict.grade, certain: verdict.certain }),
    view.turningPoint === index && t('review-turning-point'),
    verdict?.loss !== 0 && describeChoice(position, verdict),
    after && t('review-margin-spoken', marginOf(after)),
  );
}
