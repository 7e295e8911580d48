import type { Place, Position, Variant } from '../../ipc/bindings';

/** The position that each game's diagram shows, and the pit that its caption is about. */
export const EXAMPLES: Record<Variant, { position: Position; pit: Place }> = {
  kalah: example([2, 3, 1, 4, 0, 2, 3, 6, 2, 1, 4, 2], 10, 8, 1),
  storehouse: example([0, 0, 0, 0, 0, 1, 3, 0, 2, 4, 0, 1], 24, 25, 5),
  ayo: example([2, 1, 1, 3, 0, 4, 2, 5, 3, 1, 4, 2], 11, 9, 0),
  oware: example([2, 4, 0, 1, 4, 3, 1, 2, 1, 5, 0, 3], 12, 10, 4),
  avalanche: example([3, 2, 1, 2, 4, 1, 3, 0, 5, 2, 1, 3], 5, 4, 1),
};

function example(
  pits: Position['pits'],
  ember: number,
  tide: number,
  pit: Place,
): { position: Position; pit: Place } {
  return { position: { pits, stores: { ember, tide }, turn: 'ember' }, pit };
}
