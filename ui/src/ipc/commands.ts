import { invoke } from '@tauri-apps/api/core';
import type {
  About,
  AppError,
  GameChoice,
  GameRecord,
  Notice,
  Opponent,
  Pit,
  Settings,
  Step,
  TableId,
  TableView,
} from './bindings';

/** The commands of `src-tauri`. Each rejects with an `AppError`. */
export const commands = {
  about: (): Promise<About> => invoke('about'),
  openSupport: (): Promise<void> => invoke('open_support'),
  takeNotices: (): Promise<Notice[]> => invoke('take_notices'),
  announce: (text: string): Promise<void> => invoke('announce', { text }),
  settings: (): Promise<Settings> => invoke('settings'),
  changeSettings: (settings: Settings): Promise<void> => invoke('change_settings', { settings }),
  tableView: (table: TableId): Promise<TableView | null> => invoke('table_view', { table }),
  newGame: (choice: GameChoice): Promise<TableView> => invoke('new_game', { choice }),
  startGame: (table: TableId, record: GameRecord, opponent: Opponent): Promise<TableView> =>
    invoke('start_game', { table, record, opponent }),
  play: (table: TableId, revision: number, pit: Pit): Promise<Step> =>
    invoke('play', { table, revision, pit }),
  reply: (table: TableId, revision: number): Promise<Step> => invoke('reply', { table, revision }),
  undo: (table: TableId, revision: number): Promise<TableView> =>
    invoke('undo', { table, revision }),
  stopThinking: (): Promise<void> => invoke('stop_thinking'),
};

/** Whatever was thrown, as an `AppError`. */
export function asAppError(error: unknown): AppError {
  const isTyped = typeof error === 'object' && error !== null && 'kind' in error;
  return isTyped ? (error as AppError) : { kind: 'failed', detail: String(error) };
}
