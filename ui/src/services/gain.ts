import type { MoveSummary, Side } from '../ipc/bindings';

/** All that `side`'s `moves` add to their store, the final sweep included. */
export const seedsGained = (moves: MoveSummary[], side: Side): number =>
  moves.reduce((sum, { banked, captured, swept }) => sum + banked + captured + swept[side], 0);
