// What is written about a game as a whole.
import type {
  BoardView,
  EndReason,
  GameView,
  MoveError,
  Opponent,
  Standing,
  Variant,
  VariantInfo,
} from '../../ipc/bindings';
import { infoOf } from '../about';
import { t } from '../messages';
import { levelName, playerName, sideName } from './players';

export const gameName = (variant: Variant): string => t(`game-${variant}-name`);

/** What a message may quote of a game's rules. A rule that the game lacks is 0. */
export interface Facts extends Pick<VariantInfo, 'variant' | 'pieces'> {
  game: string;
  /** In one row. */
  pits: number;
  totalSeeds: number;
  majority: number;
  maxLaps: number;
}

export function factsOf(variant: Variant): Facts {
  const { pieces, geometry, totalSeeds, majority, maxLaps } = infoOf(variant);
  return {
    variant,
    pieces,
    game: gameName(variant),
    pits: geometry.pitsPerRow,
    totalSeeds: totalSeeds.most,
    majority: majority ?? 0,
    maxLaps: maxLaps ?? 0,
  };
}

export function gameTitle(variant: Variant, opponent: Opponent): string {
  const game = gameName(variant);
  return opponent.kind === 'friend'
    ? t('title-friend', { game })
    : t('title-machine', { game, level: levelName(opponent.level) });
}

/** The arguments of a message that says who won. */
export function winnerOf({ board, opponent }: GameView): {
  winner: 'nobody' | 'you' | 'named';
  name: string;
} {
  const side = board.outcome?.winner;
  if (!side) return { winner: 'nobody', name: '' };
  const yours = opponent.kind === 'machine' && opponent.person === side;
  return { winner: yours ? 'you' : 'named', name: playerName(side, opponent) };
}

export const isYourTurn = ({ opponent, machineToMove }: GameView): boolean =>
  opponent.kind === 'machine' && !machineToMove;

export function describeStatus(view: GameView, { thinking = false, sowing = false } = {}): string {
  const name = sideName(view.board.position.turn);
  if (view.board.outcome) return t('result-verdict', winnerOf(view));
  if (sowing) return isYourTurn(view) ? t('status-you-sow') : t('status-sows', { name });
  if (thinking) return t('status-thinks', { name });
  return isYourTurn(view) ? t('status-your-turn') : t('status-turn', { name });
}

export function describeRefusal(reason: MoveError, { position, variant }: BoardView): string {
  return t(`refusal-${reason}`, { ...factsOf(variant), name: sideName(position.turn) });
}

export function describeEnding(reason: EndReason, variant: Variant): string {
  return t(`game-${variant}-ending`, { ...factsOf(variant), reason });
}

/** How a game of a list stands. */
export function describeStanding({ over, winner }: Standing): string {
  if (!over) return t('sheet-unfinished');
  return winner ? t('sheet-won', { name: sideName(winner) }) : t('sheet-drawn');
}
