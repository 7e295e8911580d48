import { countsOf } from '../../services/geometry';
import type { HouseRule, Place, Position, Variant } from '../../ipc/bindings';

const STORAGE_KEY = 'setup';

/** More would not fit the largest game, and is not worth drawing. */
export const MOST_IN_A_PLACE = 84;

/** A position being set up. It may hold any number of seeds until it is played. */
export interface Draft {
  variant: Variant;
  houseRule: HouseRule | null;
  position: Position;
  /** Whether it is still the game's usual start, and so should follow a change of game. */
  untouched: boolean;
}

export function notation(position: Position): string {
  return [...countsOf(position), position.turn === 'ember' ? 'S' : 'N'].join('-');
}

export function withCounts({ turn }: Position, count: (place: Place) => number): Position {
  const held = (place: Place): number => Math.min(Math.max(count(place), 0), MOST_IN_A_PLACE);
  const pits = Array.from({ length: 12 }, (_, place) => held(place)) as Position['pits'];
  return { pits, stores: { ember: held(12), tide: held(13) }, turn };
}

/** How many seeds some text speaks of, for saying why they are too many. */
export function totalIn(text: string): number {
  return (text.match(/\d+/g) ?? []).reduce((total, count) => total + Number(count), 0);
}

/** A draft outlives the screen, so that it is still there after studying it. */
export function rememberDraft(draft: Draft): void {
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify(draft));
}

export function recallDraft(): Draft | null {
  return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null');
}
