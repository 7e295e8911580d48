// Generated from the Rust code by `npm run bindings`. Do not edit.
import { invoke } from '@tauri-apps/api/core';
import type { About, Arrival, DailyPuzzle, DialogWords, FileGame, FileView, GameChoice, GameRecord, GameSource, GameView, Hint, HistoryKey, HistoryView, HouseRule, KeptGame, LessonView, NativeMenu, Opponent, Pit, PlayMode, PlayedMove, PuzzleView, ReviewPosition, ReviewView, SaveNotice, Settings, SettingsChanges, SetupView, Solved, Variant } from './bindings';

/** Each rejects with an `AppError`. */
export const commands = {
  about: (): Promise<About> => invoke('about', {  }),
  /** Thinks for a moment more, about the position `shown` first if nothing is known of it. */
  advanceReview: (record: GameRecord, shown: number, job: number): Promise<ReviewView> => invoke('advance_review', { record, shown, job }),
  /** Has the screen reader say `text`, on Linux. Other systems use the page's live regions. */
  announce: (text: string): Promise<void> => invoke('announce', { text }),
  changeSettings: (settings: SettingsChanges): Promise<void> => invoke('change_settings', { settings }),
  dailyPuzzle: (day: number): Promise<DailyPuzzle> => invoke('daily_puzzle', { day }),
  deleteKeptGame: (key: HistoryKey): Promise<void> => invoke('delete_kept_game', { key }),
  /** Records the lesson that has just been played out as the practice game. */
  finishLesson: (): Promise<void> => invoke('finish_lesson', {  }),
  /** Records the puzzle that has just been played out as the practice game. */
  finishPuzzle: (solved: Solved, day: number): Promise<void> => invoke('finish_puzzle', { solved, day }),
  /** Whether another copy of Sower owns the saves. */
  folderInUse: (): Promise<boolean> => invoke('folder_in_use', {  }),
  /** A game as OGN, for the clipboard. `utcOffset` is in minutes east. */
  gameText: (source: GameSource, utcOffset: number): Promise<string> => invoke('game_text', { source, utcOffset }),
  gameView: (mode: PlayMode): Promise<GameView | null> => invoke('game_view', { mode }),
  hint: (mode: PlayMode, revision: number, job: number): Promise<Hint> => invoke('hint', { mode, revision, job }),
  history: (page: number): Promise<HistoryView> => invoke('history', { page }),
  /** Judges `text` as a start for a game. Without any, it gives the game's usual start. */
  judgePosition: (variant: Variant, houseRule: HouseRule | null, text: string | null): Promise<SetupView> => invoke('judge_position', { variant, houseRule, text }),
  keptGame: (key: HistoryKey): Promise<KeptGame> => invoke('kept_game', { key }),
  lessons: (variant: Variant): Promise<Array<LessonView>> => invoke('lessons', { variant }),
  /** True during the first launch, until the offer is withdrawn. */
  lessonsOnOffer: (): Promise<boolean> => invoke('lessons_on_offer', {  }),
  /** Starts the game in progress, with the seeds that the settings ask for. */
  newGame: (choice: GameChoice): Promise<GameView> => invoke('new_game', { choice }),
  /** Asks for a file and opens it. Returns whether one was chosen. */
  openFile: (words: DialogWords): Promise<boolean> => invoke('open_file', { words }),
  /** Hands the configured address to the system. The page cannot name another. */
  openSupport: (): Promise<void> => invoke('open_support', {  }),
  openText: (text: string): Promise<void> => invoke('open_text', { text }),
  openedFile: (page: number): Promise<FileView | null> => invoke('opened_file', { page }),
  openedGame: (index: number): Promise<FileGame> => invoke('opened_game', { index }),
  /** Plays a person's move. */
  play: (mode: PlayMode, revision: number, pit: Pit): Promise<PlayedMove> => invoke('play', { mode, revision, pit }),
  puzzles: (variant: Variant): Promise<Array<PuzzleView>> => invoke('puzzles', { variant }),
  /** Plays one move of the computer's. */
  reply: (mode: PlayMode, revision: number, job: number): Promise<PlayedMove> => invoke('reply', { mode, revision, job }),
  /** What is known of a game so far, without thinking. */
  review: (record: GameRecord): Promise<ReviewView> => invoke('review', { record }),
  /** The position after `index` moves. */
  reviewPosition: (record: GameRecord, index: number): Promise<ReviewPosition> => invoke('review_position', { record, index }),
  /** Asks where, and saves a game. Returns the file's name, unless the person cancelled. */
  saveGame: (source: GameSource, utcOffset: number, words: DialogWords): Promise<string | null> => invoke('save_game', { source, utcOffset, words }),
  setMenu: (menus: Array<NativeMenu>): Promise<void> => invoke('set_menu', { menus }),
  settings: (): Promise<Settings> => invoke('settings', {  }),
  /** Starts any game. */
  startGame: (mode: PlayMode, record: GameRecord, opponent: Opponent): Promise<GameView> => invoke('start_game', { mode, record, opponent }),
  /** Cancels that job and no other, even if it has yet to arrive. */
  stopThinking: (job: number): Promise<void> => invoke('stop_thinking', { job }),
  /** How opening the file that the system last handed over went. */
  takeArrival: (): Promise<Arrival | null> => invoke('take_arrival', {  }),
  takeNotices: (): Promise<Array<SaveNotice>> => invoke('take_notices', {  }),
  undo: (mode: PlayMode, revision: number): Promise<GameView> => invoke('undo', { mode, revision }),
  withdrawLessonOffer: (): Promise<void> => invoke('withdraw_lesson_offer', {  }),
};
