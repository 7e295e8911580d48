import type { HistoryEntry } from '../../ipc/bindings';
import { files } from './files';
import { game } from './game';
import { lazily, LOCALE, plural } from './grammar';

const dates = lazily(
  () => new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'short' }),
);

export const history = {
  title: 'History',
  loading: 'Reading your games…',
  emptyTitle: 'No games yet',
  empty: 'Every game you finish or leave is kept here, to replay, save or share.',
  record: 'Record against the computer',
  opponent: 'Game',
  won: 'Won',
  lost: 'Lost',
  drawn: 'Drawn',
  delete: 'Delete',
  deleted: 'Game deleted.',
  ownStart: 'Own position',

  askToDelete: {
    title: 'Delete this game?',
    text: 'It will leave your history and your record. This cannot be undone.',
    yes: 'Delete game',
    no: 'Keep it',
  },

  helpedWins: (count: number): string => `${count} helped`,
  helpedHint: 'A helped win had a hint or an undo.',

  name: ({ standing, opponent }: HistoryEntry): string => game.title({ board: standing, opponent }),

  date({ key }: HistoryEntry): string {
    const date = new Date(key.started * 1000);
    return Number.isNaN(date.getTime()) ? '' : dates().format(date);
  },

  result({ standing, opponent, helped }: HistoryEntry): string {
    if (opponent.kind === 'friend' || !standing.winner) return files.result(standing);
    if (standing.winner !== opponent.person) return 'You lost';
    if (helped.hint) return helped.undo ? 'You won, with hints and undo' : 'You won, with hints';
    return helped.undo ? 'You won, with undo' : 'You won';
  },

  damaged: (count: number): string =>
    plural(count, {
      one: '# game cannot be read. Its file has been left as it is.',
      other: '# games cannot be read. Their files have been left as they are.',
    }),

  newer: (count: number): string =>
    plural(count, {
      one: '# game was saved by a newer version of Sower, and will show once you update.',
      other: '# games were saved by a newer version of Sower, and will show once you update.',
    }),
};
