// Rust knows no time zone, so the commands that need one are told by the page.

/** The player's own calendar days since 1 January 1970. */
export function today(now = new Date()): number {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}

/** Minutes ahead of UTC. */
export const utcOffset = (): number => -new Date().getTimezoneOffset();
