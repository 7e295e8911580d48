import type { BySide, Level, Opponent, Side } from '../../ipc/bindings';
import { t } from '../messages';

/** What a side is called, wherever it is shown or spoken. */
export const sideName = (side: Side): string => t(`side-${side}`);

export const sideNames = (): BySide<string> => ({
  ember: sideName('ember'),
  tide: sideName('tide'),
});

export const levelName = (level: Level): string => t(`level-${level}`);

/** Who plays a side. */
export function playerName(side: Side, opponent: Opponent): string {
  if (opponent.kind === 'friend') return sideName(side);
  return side === opponent.person ? t('result-you') : levelName(opponent.level);
}

/** The arguments of a message that gives the score. */
export function scoreOf(
  stores: BySide<number>,
): BySide<string> & { emberStore: number; tideStore: number } {
  return { ...sideNames(), emberStore: stores.ember, tideStore: stores.tide };
}
