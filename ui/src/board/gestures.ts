import { DOUBLE_TAP_MS, isSecondTap, type Tap } from '../services/input/taps';
import type { Place } from '../ipc/bindings';

const LONG_PRESS_MS = 420;

export interface Touchdown extends Tap {
  place: Place | null;
  touch: boolean;
}

export interface GestureHandlers {
  isSowing: () => boolean;
  skip: () => void;
  press: (place: Place) => void;
  longPress: (place: Place) => void;
}

/**
 * Tells taps that play from those that must not: skips, long presses and a double tap's second.
 * It goes by the events' own times, since a busy page may hear of them late.
 */
export class Gestures {
  #handlers: GestureHandlers;
  #previous: Touchdown | undefined;
  #current: { down: Touchdown; spent: boolean; upTime?: number } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(handlers: GestureHandlers) {
    this.#handlers = handlers;
  }

  /** Returns whether this press may still become a move. */
  down(down: Touchdown): boolean {
    const second = isSecondTap(this.#previous, down);
    const spent = second || this.#handlers.isSowing();
    this.#previous = second ? undefined : down;
    this.#current = { down, spent };
    clearTimeout(this.#timer);
    const { place } = down;
    if (spent && !second) this.#handlers.skip();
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
      // The click follows at once if at all, and a screen reader's later one must not be swallowed.
      if (time - (press.upTime ?? time) < DOUBLE_TAP_MS) return;
    }
    if (this.#handlers.isSowing()) this.#handlers.skip();
    else this.#handlers.press(place);
  }
}
