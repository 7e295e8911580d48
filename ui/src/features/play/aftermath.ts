import type { GameView, Level } from '../../ipc/bindings';
import { commands } from '../../ipc/commands';
import { gameName } from '../../services/describe/game';
import { describeRivalry, levelName } from '../../services/describe/players';
import { sentences, t } from '../../services/messages';

/** What a finished game has changed. */
export interface Aftermath {
  text?: string;
  /** The level nearest an even match, if it is not the one just played. */
  suggested?: Level;
}

export async function aftermathOf({ opponent, seats, board, key }: GameView): Promise<Aftermath> {
  if (opponent.kind === 'friend') return { text: await describeRivalry(seats) };
  const own = (await commands.ratings()).find(({ variant }) => variant === board.variant);
  if (!own) return {};
  const { rating, provisional, trend, latest, suggested } = own;
  const change = rating - (trend.at(-2) ?? rating);
  const counted = latest?.id === key.id && latest.started === key.started;
  const text = sentences(
    counted
      ? t('rating-changed', {
          game: gameName(board.variant),
          way: change === 0 ? 'level' : change > 0 ? 'up' : 'down',
          points: Math.abs(change),
          // As text, since a rating is written with no separator of thousands.
          rating: String(rating),
        })
      : t('rating-unchanged'),
    counted && provisional && t('rating-still-provisional'),
    own.games > 0 && t('rating-even', { level: levelName(suggested) }),
  );
  return { text, suggested: own.games > 0 && suggested !== opponent.level ? suggested : undefined };
}
