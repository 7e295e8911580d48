import type { Step, TableId, TableView } from '../ipc/bindings';
import { asAppError, commands } from '../ipc/commands';

/** The engine is stopped when the app goes to the background, and is asked again on return. */
export function visible(): Promise<unknown> {
  if (!document.hidden) return Promise.resolve();
  return new Promise((resolve) =>
    document.addEventListener('visibilitychange', resolve, { once: true }),
  );
}

async function collect(table: TableId, view: TableView, run: AbortSignal): Promise<Step[]> {
  const steps: Step[] = [];
  while (view.machineToMove) {
    run.throwIfAborted();
    try {
      const step = await commands.reply(table, view.revision);
      steps.push(step);
      view = step.view;
    } catch (thrown) {
      if (asAppError(thrown).kind !== 'cancelled') throw thrown;
      await visible();
    }
  }
  return steps;
}

/**
 * Starts the computer on its whole turn, extra moves included, so that the turn can be timed,
 * skipped and told as one. Call the result to wait for the moves.
 */
export function machineTurn(
  table: TableId,
  view: TableView,
  run: AbortSignal,
): () => Promise<Step[]> {
  const steps = collect(table, view, run);
  // If the run is abandoned, nobody ever waits, and how it failed is of no interest.
  steps.catch(() => undefined);
  return () => steps;
}
