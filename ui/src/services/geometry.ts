import type { Place, Position, Side } from '../ipc/bindings';

/** Places are numbered as in the notation: Ember's pits, Tide's pits, Ember's store, Tide's store. */
export const PLACES: readonly Place[] = Array.from({ length: 14 }, (_, place) => place);
export const SIDES: readonly Side[] = ['ember', 'tide'];

export const isStore = (place: Place): boolean => place >= 12;
export const storeOf = (side: Side): Place => (side === 'ember' ? 12 : 13);
export const ownerOf = (place: Place): Side => (place < 6 || place === 12 ? 'ember' : 'tide');
export const otherSide = (side: Side): Side => (side === 'ember' ? 'tide' : 'ember');

/** The number a pit's owner knows it by, 1 to 6. */
export const pitNumber = (pit: Place): number => (pit % 6) + 1;
export const pitAt = (side: Side, number: number): Place => (side === 'ember' ? -1 : 5) + number;
export const rowOf = (side: Side): Place[] => [1, 2, 3, 4, 5, 6].map((n) => pitAt(side, n));

/** The seeds in each place. */
export function countsOf({ pits, stores }: Position): number[] {
  return [...pits, stores.ember, stores.tide];
}
