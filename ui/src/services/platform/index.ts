import { listen } from '@tauri-apps/api/event';
import { runAction } from '../actions';
import type { MenuAction } from '../../ipc/bindings';
import { commands } from '../../ipc/commands';
import { followSystemTextSize } from './text-size';

/** Starts whatever only some systems need. */
export function attachPlatform(system: string): void {
  if (system === 'ios') {
    followSystemTextSize();
    document.addEventListener('visibilitychange', restInBackground);
  } else {
    void listen<MenuAction>('menu', ({ payload }) => onMenu(payload));
  }
}

/** Every move is already saved, and the computer is asked for its move again on return. */
function restInBackground(): void {
  if (document.hidden) void commands.stopThinking();
}

function onMenu(action: MenuAction): void {
  // On macOS, Command-Z reaches a text field only by way of the menu.
  if (action === 'undo' && document.activeElement?.matches(':read-write')) {
    document.execCommand('undo');
  } else {
    runAction(action);
  }
}
