/** About 200 words a minute, a screen reader's usual starting rate. */
const MS_PER_CHARACTER = 55;
/** Past this a listener has moved on, or is no listener. */
const LONGEST_WAIT_MS = 5000;

/** Keeps messages in order, and keeps a quick one from cutting off the one before it. */
export class Pacer {
  #speak: (text: string) => void;
  #waiting: string[] = [];
  #busy: ReturnType<typeof setTimeout> | undefined;

  constructor(speak: (text: string) => void) {
    this.#speak = speak;
  }

  /** Speaks at once, after anything still waiting and in the same breath. */
  now(text: string): void {
    this.#waiting.push(text);
    this.#flush();
  }

  inTurn(text: string): void {
    this.#waiting.push(text);
    if (this.#busy === undefined) this.#flush();
  }

  forget(): void {
    this.#waiting = [];
  }

  #flush(): void {
    clearTimeout(this.#busy);
    this.#busy = undefined;
    const text = this.#waiting.splice(0).join(' ');
    if (!text) return;
    this.#speak(text);
    const wait = Math.min(text.length * MS_PER_CHARACTER, LONGEST_WAIT_MS);
    this.#busy = setTimeout(() => this.#flush(), wait);
  }
}
