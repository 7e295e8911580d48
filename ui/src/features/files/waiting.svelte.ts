import { failedAs } from '../../ipc/errors';

/** Most files open before a dialog could be read. */
const PATIENCE_MS = 400;

/** How many pieces of work on a file have gone on long enough to be shown. */
export const waiting = $state({ slow: 0 });

/** Waits for work on a file, and offers to cancel it once it is slow. Cancelled, it gives nothing. */
export async function whileOpening<T>(work: Promise<T>): Promise<T | undefined> {
  let [checks, isShown] = [0, false];
  const timer = setInterval(() => {
    // Without the focus, the wait may be for the person, in the system's dialog.
    checks = document.hasFocus() ? checks + 1 : 0;
    if (checks < 2 || isShown) return;
    isShown = true;
    waiting.slow += 1;
  }, PATIENCE_MS / 2);
  try {
    return await work;
  } catch (thrown) {
    if (failedAs(thrown, 'cancelled')) return undefined;
    throw thrown;
  } finally {
    clearInterval(timer);
    waiting.slow -= Number(isShown);
  }
}
