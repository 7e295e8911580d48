import type { Place } from '../ipc/bindings';

const LONG_PRESS_MS = 420;
/** A pointer's click follows within this time of its lifting, if at all. */
const CLICK_MS = 350;

export interface Touchdown {
  place: Place | null;
  touch: boolean;
  time: number;
}

export interface GestureHandlers {
  isSowing: () => boolean;
  /** Whether a press on `place` while seeds move is still a press, as well as a skip. */
  isEager: (place: Place) => boolean;
  skip: () => void;
  press: (place: Place) => void;
  longPress: (place: Place) => void;
}

/**
 * Tells taps that play from those that must not: skips and long presses.
 * It goes by the events' own times, since a busy page may hear of them late.
 */
export class Gestures {
  #handlers: GestureHandlers;
  #current: { down: Touchdown; spent: boolean; upTime?: number } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(handlers: GestureHandlers) {
    this.#handlers = handlers;
  }

  /** Returns whether this press may still become a move. */
  down(down: Touchdown): boolean {
    const { place } = down;
    const spent = this.#onlySkips(place);
    this.#current = { down, spent };
    clearTimeout(this.#timer);
    if (this.#handlers.isSowing()) this.#handlers.skip();
    if (!spent && down.touch && place !== null)
      this.#timer = setTimeout(() => this.#handlers.longPress(place), LONG_PRESS_MS);
    return !spent;
  }

  up(time: number): void {
    clearTimeout(this.#timer);
    const press = this.#current;
    if (!press || press.upTime !== undefined) return;
    press.upTime = time;
    press.spent ||= press.down.touch && time - press.down.time >= LONG_PRESS_MS;
  }

  /** `time` is given for a pointer's clicks, and not for those that keys make. */
  click(place: Place, time?: number): void {
    const press = this.#current;
    if (press?.spent && time !== undefined) {
      this.#current = undefined;
      // A screen reader's later click must not be swallowed.
      if (time - (press.upTime ?? time) < CLICK_MS) return;
    }
    if (this.#onlySkips(place)) this.#handlers.skip();
    else this.#handlers.press(place);
  }

  #onlySkips(place: Place | null): boolean {
    return this.#handlers.isSowing() && (place === null || !this.#handlers.isEager(place));
  }
}
