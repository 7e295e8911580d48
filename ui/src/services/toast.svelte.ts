import { listen } from '@tauri-apps/api/event';
import { asAppError, commands } from '../ipc/commands';
import { announce } from './speech/announcer';
import { t } from './describe';

/** Long enough to read: a moment to notice it, then time for each character. */
const toastMs = (text: string): number => 2200 + 45 * text.length;

export const messages = $state({
  /** A passing remark. */
  toast: '',
  /** Things that stay until they are dismissed. */
  notices: [] as string[],
});

let toastTimer: ReturnType<typeof setTimeout> | undefined;

/** Shows `text` for a few seconds, without speaking it. */
export function showToast(text: string): void {
  clearTimeout(toastTimer);
  messages.toast = text;
  if (text) toastTimer = setTimeout(() => (messages.toast = ''), toastMs(text));
}

/** Shows `text` for a few seconds, and speaks it. */
export function tell(text: string): void {
  showToast(text);
  announce(text);
}

/** Tells the player why a command failed. */
export function showError(thrown: unknown): void {
  const error = asAppError(thrown);
  if (error.kind === 'failed') console.error(error.detail);
  tell(t.app.error(error));
}

/** Shows the notices that Rust has now, and those it has later. */
export async function watchNotices(): Promise<void> {
  const take = async (): Promise<void> => {
    messages.notices.push(...(await commands.takeNotices()).map(t.app.notice));
  };
  await listen('notices', take);
  await take();
}
