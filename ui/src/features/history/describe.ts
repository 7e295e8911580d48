import type { HistoryEntry } from '../../ipc/bindings';
import { describeStanding, gameTitle } from '../../services/describe/game';
import { t } from '../../services/messages';

export const nameOf = ({ standing, opponent }: HistoryEntry): string =>
  gameTitle(standing.variant, opponent);

export function resultOf({ standing, opponent, helped }: HistoryEntry): string {
  if (opponent.kind === 'friend' || !standing.winner) return describeStanding(standing);
  return standing.winner === opponent.person ? t('history-you-won', helped) : t('history-you-lost');
}

export function detailsOf({ standing, key }: HistoryEntry): string[] {
  const started = new Date(key.started * 1000);
  const date = Number.isNaN(started.getTime()) ? [] : [t('history-date', { started })];
  return standing.ownStart ? [t('history-own-start'), ...date] : date;
}
