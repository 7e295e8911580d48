import { commands } from './commands';
import { failedAs } from './errors';

/** A command that sets the engine thinking, given the number by which it can be stopped. */
type Job<T> = (job: number) => Promise<T>;

const inFlight = new Set<number>();

const stop = (job: number): void => void commands.stopThinking(job).catch(console.error);

/** Runs a job, which Rust cancels if `signal` aborts. No other job is touched, however late. */
export async function runJob<T>(signal: AbortSignal, start: Job<T>): Promise<T> {
  signal.throwIfAborted();
  // A counter would begin again after a reload, and meet the stops that were sent before it.
  const job = Math.floor(Math.random() * 2 ** 32);
  const onabort = (): void => stop(job);
  signal.addEventListener('abort', onabort);
  inFlight.add(job);
  try {
    return await start(job);
  } finally {
    inFlight.delete(job);
    signal.removeEventListener('abort', onabort);
  }
}

/** As `runJob`, but one that something else cancels is run again, once the page can be seen. */
export async function finishJob<T>(signal: AbortSignal, start: Job<T>): Promise<T> {
  for (;;) {
    try {
      return await runJob(signal, start);
    } catch (thrown) {
      if (!failedAs(thrown, 'cancelled')) throw thrown;
      await visible();
    }
  }
}

export function stopJobs(): void {
  inFlight.forEach(stop);
}

function visible(): Promise<unknown> {
  if (!document.hidden) return Promise.resolve();
  return new Promise((resolve) =>
    document.addEventListener('visibilitychange', resolve, { once: true }),
  );
}
