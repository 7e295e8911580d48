import type { GameRecord, Pit, PitValue, Side, Variant } from '../ipc/bindings';

export interface ReviewRoute {
  screen: 'review';
  /** Any game, finished or not. With no moves, it is a position to study. */
  record: GameRecord;
  title?: string;
  /** Plain text, by the number of moves before it: 0 stands before the first move. */
  comments?: (string | null)[];
  /** Whose row is nearest, and whose lead is up on the graph. Ember's, if not given. */
  near?: Side;
}

export interface RetryRoute {
  screen: 'retry';
  /** The game up to the position that is played on from. */
  record: GameRecord;
  person: Side;
  /** What the review knew of each move there. */
  values: PitValue[];
  /** The move to improve on, if there is one. */
  mistake?: Pit;
}

export type StudyRoute =
  | ReviewRoute
  | RetryRoute
  | { screen: 'lessons' | 'puzzles' }
  | { screen: 'lesson'; variant: Variant; index: number }
  | { screen: 'puzzle'; variant: Variant; index: number; daily?: boolean };
