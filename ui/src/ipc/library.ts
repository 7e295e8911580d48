import { invoke } from '@tauri-apps/api/core';
import type {
  Arrival,
  DialogWords,
  FileGame,
  FileView,
  GameSource,
  HistoryKey,
  HistoryView,
  HouseRule,
  KeptGame,
  SetupView,
  Variant,
} from './bindings';

const utcOffset = (): number => -new Date().getTimezoneOffset();

/** The commands for the history, game files and set-up positions. Each rejects with an `AppError`. */
export const library = {
  history: (page: number): Promise<HistoryView> => invoke('history', { page }),
  keptGame: (key: HistoryKey): Promise<KeptGame> => invoke('kept_game', { key }),
  deleteKeptGame: (key: HistoryKey): Promise<void> => invoke('delete_kept_game', { key }),
  openFile: (words: DialogWords): Promise<boolean> => invoke('open_file', { words }),
  openText: (text: string): Promise<void> => invoke('open_text', { text }),
  takeArrival: (): Promise<Arrival | null> => invoke('take_arrival'),
  openedFile: (page: number): Promise<FileView | null> => invoke('opened_file', { page }),
  openedGame: (index: number): Promise<FileGame> => invoke('opened_game', { index }),
  gameText: (source: GameSource): Promise<string> =>
    invoke('game_text', { source, utcOffset: utcOffset() }),
  saveGame: (source: GameSource, words: DialogWords): Promise<string | null> =>
    invoke('save_game', { source, utcOffset: utcOffset(), words }),
  judgePosition: (
    variant: Variant,
    houseRule: HouseRule | null,
    text: string | null,
  ): Promise<SetupView> => invoke('judge_position', { variant, houseRule, text }),
};
