import type { GameView, Level } from '../../ipc/bindings';
import { commands } from '../../ipc/commands';
import { gameName, winnerOf } from '../../services/describe/game';
import { describeRivalry, levelName } from '../../services/describe/players';
import { sentences, t } from '../../services/messages';
import type { Ending } from '../../services/sound/feedback';

/** What a finished game has changed. */
export interface Aftermath {
  /** The rating, or the score between two friends. */
  rating?: string;
  firstWin?: string;
  /** The level nearest an even match, if it is not the one just played. */
  suggested?: Level;
}

export async function aftermathOf({ opponent, seats, board, key }: GameView): Promise<Aftermath> {
  if (opponent.kind === 'friend') return { rating: await describeRivalry(seats) };
  const [ratings, first] = await Promise.all([commands.ratings(), commands.firstWin(key)]);
  const own = ratings.find(({ variant }) => variant === board.variant);
  if (!own) return {};
  const { rating, provisional, trend, latest } = own;
  const game = gameName(board.variant);
  const change = rating - (trend.at(-2) ?? rating);
  const counted = latest?.id === key.id && latest.started === key.started;
  const suggested = own.games > 0 && own.suggested !== opponent.level ? own.suggested : undefined;
  return {
    suggested,
    firstWin: first ? t('result-first-win', { first, game, level: levelName(opponent.level) }) : '',
    rating: sentences(
      counted
        ? t(provisional ? 'rating-changed-provisional' : 'rating-changed', {
            way: change === 0 ? 'level' : change > 0 ? 'up' : 'down',
            points: Math.abs(change),
            // As text, since a rating is written with no separator of thousands.
            rating: String(rating),
          })
        : t('rating-unchanged'),
      suggested && t('rating-even', { level: levelName(suggested) }),
    ),
  };
}

/** Which of the four sounds the end of a game gets. */
export function endingOf(view: GameView, { firstWin }: Aftermath): Ending {
  const { opponent } = view;
  const winner = winnerOf(view);
  if (!winner) return 'draw';
  if (opponent.kind === 'machine' && opponent.person !== winner) return 'loss';
  return firstWin ? 'first-win' : 'win';
}
