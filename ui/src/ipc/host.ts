// The only file that knows what the page runs in: how Rust is reached, and what the host can do.
import { invoke } from '@tauri-apps/api/core';
import { listen as listenToTauri } from '@tauri-apps/api/event';

export { invoke };

/** Settles once `handle` hears whatever Rust sends as `event`. */
export async function listen<T>(event: string, handle: (payload: T) => unknown): Promise<void> {
  await listenToTauri<T>(event, ({ payload }) => handle(payload));
}

/** What the host does for the page. The rest of the page asks this, and never which host it has. */
export interface Host {
  /** Whose customs its menu bar follows, if it has one. */
  menuBar?: 'macos' | 'windows';
  haptics: boolean;
  /** Whether speech must go through the command `announce`. WebKitGTK passes no live region on. */
  announces: boolean;
}

export const hostOn = (system: string): Host => ({
  menuBar: system === 'macos' || system === 'windows' ? system : undefined,
  haptics: system === 'ios',
  announces: system === 'linux',
});
