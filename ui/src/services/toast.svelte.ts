import { describeError } from './describe/errors';
import { announce } from './speech/announcer';

/** Long enough to read: a moment to notice it, then time for each character. */
const toastMs = (text: string): number => 2200 + 45 * text.length;

/** A passing remark. */
export const toast = $state({ text: '' });

let toastTimer: ReturnType<typeof setTimeout> | undefined;

/** Shows `text` for a few seconds, without speaking it. */
export function showToast(text: string): void {
  clearTimeout(toastTimer);
  toast.text = text;
  if (text) toastTimer = setTimeout(() => (toast.text = ''), toastMs(text));
}

/** Shows `text` for a few seconds, and speaks it. */
export function tell(text: string): void {
  showToast(text);
  announce(text);
}

/** Tells the player why a command failed. */
export function showError(thrown: unknown): void {
  tell(describeError(thrown));
}
