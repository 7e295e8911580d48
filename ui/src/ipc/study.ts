import { invoke } from '@tauri-apps/api/core';
import type {
  DailyPuzzle,
  GameRecord,
  Hint,
  LessonView,
  PuzzleView,
  ReviewPosition,
  ReviewView,
  Solved,
  TableId,
  Variant,
} from './bindings';

/** The player's own calendar days since 1 January 1970. */
export function today(now = new Date()): number {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}

/** The commands of `src-tauri/src/study`. Each rejects with an `AppError`. */
export const study = {
  hint: (table: TableId, revision: number): Promise<Hint> => invoke('hint', { table, revision }),
  review: (record: GameRecord): Promise<ReviewView> => invoke('review', { record }),
  advanceReview: (record: GameRecord, shown: number): Promise<ReviewView> =>
    invoke('advance_review', { record, shown }),
  reviewPosition: (record: GameRecord, index: number): Promise<ReviewPosition> =>
    invoke('review_position', { record, index }),
  lessonsOnOffer: (): Promise<boolean> => invoke('lessons_on_offer'),
  withdrawLessonOffer: (): Promise<void> => invoke('withdraw_lesson_offer'),
  lessons: (variant: Variant): Promise<LessonView[]> => invoke('lessons', { variant }),
  finishLesson: (): Promise<void> => invoke('finish_lesson'),
  puzzles: (variant: Variant): Promise<PuzzleView[]> => invoke('puzzles', { variant }),
  dailyPuzzle: (): Promise<DailyPuzzle> => invoke('daily_puzzle', { day: today() }),
  finishPuzzle: (solved: Solved): Promise<void> =>
    invoke('finish_puzzle', { solved, day: today() }),
};
