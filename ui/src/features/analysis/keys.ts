import type { Step } from '../../ipc/bindings';

export const along = (moves: number): Step => ({ kind: 'along', moves });

export const TO_START: Step = { kind: 'main', moves: 0 };
export const TO_END = along(2 ** 31 - 1);

/** The keys that step through the moves, unless the board or the graph takes them for itself. */
export const STEP_KEYS: Partial<Record<string, Step>> = {
  ArrowLeft: along(-1),
  ArrowRight: along(1),
  ArrowUp: { kind: 'across', moves: -1 },
  ArrowDown: { kind: 'across', moves: 1 },
  Home: TO_START,
  End: TO_END,
};
