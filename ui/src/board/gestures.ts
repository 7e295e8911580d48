import type { Place } from '../ipc/bindings';

const LONG_PRESS_MS = 420;
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 40;

export interface Touchdown {
  place: Place | null;
  x: number;
  y: number;
  time: number;
  touch: boolean;
}

export interface GestureHandlers {
  isSowing: () => boolean;
  skip: () => void;
  press: (place: Place) => void;
  longPress: (place: Place) => void;
}

/** Tells taps that play from those that must not: skips, long presses and a double tap's second. */
export class Gestures {
  #handlers: GestureHandlers;
  #previous: Touchdown | undefined;
  #spent = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(handlers: GestureHandlers) {
    this.#handlers = handlers;
  }

  /** Returns whether this press may still become a move. */
  down(down: Touchdown): boolean {
    const previous = this.#previous;
    const isSecondTap =
      previous !== undefined &&
      down.time - previous.time < DOUBLE_TAP_MS &&
      Math.hypot(down.x - previous.x, down.y - previous.y) < DOUBLE_TAP_PX;
    this.#previous = isSecondTap ? undefined : down;
    this.#spent = isSecondTap || this.#handlers.isSowing();
    clearTimeout(this.#timer);
    const { place } = down;
    if (this.#spent) {
      if (!isSecondTap) this.#handlers.skip();
    } else if (down.touch && place !== null) {
      this.#timer = setTimeout(() => {
        this.#spent = true;
        this.#handlers.longPress(place);
      }, LONG_PRESS_MS);
    }
    return !this.#spent;
  }

  up(): void {
    clearTimeout(this.#timer);
    // The click follows at once if at all, and a screen reader's later one must not be swallowed.
    this.#timer = setTimeout(() => (this.#spent = false), DOUBLE_TAP_MS);
  }

  /** `byPointer` is false for the clicks that keys and screen readers make. */
  click(place: Place, byPointer: boolean): void {
    const spent = this.#spent && byPointer;
    this.#spent = false;
    if (spent) return;
    if (this.#handlers.isSowing()) this.#handlers.skip();
    else this.#handlers.press(place);
  }
}
