import type { GameRecord, Variant } from '../ipc/bindings';

/** Every screen, with what it is opened on. A route is plain data, so that it survives a reload. */
export type Route =
  | { screen: 'menu' }
  | { screen: 'newGame' }
  | { screen: 'game' }
  /** `comments[n]` follows the first n moves. */
  | { screen: 'review'; record: GameRecord; title?: string; comments?: (string | null)[] }
  | { screen: 'history' }
  | { screen: 'files'; refusal?: string }
  | { screen: 'opened' }
  | { screen: 'setup' }
  | { screen: 'settings' }
  | { screen: 'help'; variant?: Variant };
