import type { AppError, Notice, Subject } from '../../ipc/bindings';
import { files } from './files';

const SUBJECTS: Record<Subject, string> = {
  game: 'your game',
  history: 'a game to your history',
  progress: 'your lessons and puzzles',
  settings: 'your settings',
};

export const app = {
  name: 'Sower',
  back: 'Back',
  close: 'Close',
  ok: 'OK',
  noticeTitle: 'About your saves',

  notice(notice: Notice): string {
    const subject = SUBJECTS[notice.subject];
    switch (notice.kind) {
      case 'damaged':
        return notice.restored
          ? `A save of ${subject} was damaged, so the last good one has been restored. The damaged file has been set aside, not deleted.`
          : `The save of ${subject} was damaged and there was no earlier one. The damaged file has been set aside, not deleted.`;
      case 'newer':
        return `A newer version of Sower saved ${subject}. That save has been left untouched for when you update; until then this version keeps its own.`;
      case 'unreadable':
        return `The save of ${subject} could not be read, and has been left untouched.`;
      case 'saveFailed':
        return `Sower could not save ${subject}: ${notice.detail}. You can play on, and it will try again at every change.`;
    }
  },

  error(error: AppError): string {
    switch (error.kind) {
      case 'noGame':
        return 'There is no game in progress.';
      case 'stale':
        return 'The game has moved on. Please try again.';
      case 'illegalMove':
        return 'That pit cannot be sown.';
      case 'outOfTurn':
        return 'It is the other player’s turn.';
      case 'nothingToUndo':
        return 'There is no move to take back.';
      case 'cancelled':
        return 'That was stopped.';
      case 'notKept':
        return 'That game is no longer in your history.';
      case 'badFile':
        return files.fault(error.error);
      case 'invalid':
        return `That cannot be used: ${error.detail}.`;
      case 'failed':
        return `Something went wrong: ${error.detail}.`;
    }
  },
};
