import { pitNumber } from '../geometry';
import type { MoveSummary } from '../../ipc/bindings';
import { speech } from './moves';

/** What the panel beside the board says. */
export interface Advice {
  lead: string;
  text: string;
  tone?: 'right' | 'wrong';
}

/** Where the player has got to in a lesson or a puzzle. */
export interface Attempt {
  done: boolean;
  helped: boolean;
  shown: boolean;
  slip: MoveSummary | null;
  wanted: MoveSummary | undefined;
  steps: { found: number; of: number };
}

export const study = {
  coach: 'Commentary',
  restart: 'Restart',
  finish: 'Done',
  notThat: 'Not that one.',
  over: 'This one is finished.',

  /** "Pit 2 ends in pit 5 and captures 3." */
  would(move: MoveSummary): string {
    const does = speech.preview(move);
    return `Pit ${pitNumber(move.pit)} ${does.charAt(0).toLowerCase()}${does.slice(1)}`;
  },
};
