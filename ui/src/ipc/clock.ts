// Rust knows no time zone, so the commands that need one are told by the page.
import type { LocalDay } from './bindings';

/** Minutes ahead of UTC. */
export const utcOffset = (): number => -new Date().getTimezoneOffset();

/** The date where the player is. A clock set before 1970 stands at its first day. */
export function today(now = new Date()): LocalDay {
  const number = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
  return { number: Math.max(number, 0), utcOffset: utcOffset() };
}
