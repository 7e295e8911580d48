import type {
  GameRecord,
  HouseRule,
  JudgedPit,
  LocalDay,
  Motif,
  Pit,
  Side,
  Variant,
} from '../ipc/bindings';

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
  values: JudgedPit[];
  /** The move to improve on, if there is one. */
  mistake: Pit | null;
}

/** The screens that play a practice game, which never replaces the game in progress. */
export type PracticeRoute =
  | RetryRoute
  /** `watch` has it show its move before asking for it. */
  | { screen: 'lesson'; variant: Variant; index: number; watch?: boolean }
  /** `daily` is the day whose puzzle it is. */
  | { screen: 'puzzle'; variant: Variant; index: number; daily?: LocalDay };

/** Every screen, with what it is opened on. A route is plain data, so that it survives a reload. */
export type Route =
  | { screen: 'home' }
  | { screen: 'newGame' }
  | { screen: 'game' }
  | ReviewRoute
  | PracticeRoute
  | { screen: 'lessons' }
  | { screen: 'puzzles' }
  | { screen: 'pack'; variant: Variant; pack: Motif | 'mistakes' }
  | { screen: 'history' }
  | { screen: 'players' }
  | { screen: 'files'; refusal?: string }
  | { screen: 'opened' }
  | { screen: 'setup' }
  | { screen: 'settings' }
  | { screen: 'help'; variant?: Variant; houseRule?: HouseRule | null };
