import { showError } from '../../services/toast.svelte';
import { countsOf } from '../../services/geometry';
import type { HouseRule, Place, Position, SetupVerdict, Variant } from '../../ipc/bindings';
import { library } from '../../ipc/library';
import { Queue } from '../../ipc/queue';
import { type Draft, notation, recallDraft, rememberDraft, totalIn, withCounts } from './draft';

const EMPTY: Position = {
  pits: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
  stores: { ember: 0, tide: 0 },
  turn: 'ember',
};

/** A position as a board and as text, kept in step, with Rust's verdict on it. */
export class Editor {
  draft = $state.raw() as Draft;
  text = $state('');
  /** What Rust said of the text, and how many seeds that had. */
  judged = $state.raw<{ verdict: SetupVerdict; total: number }>();
  #queue = new Queue();

  constructor(variant: Variant) {
    this.draft = recallDraft() ?? { variant, houseRule: null, position: EMPTY, untouched: true };
    if (this.draft.untouched) this.reset();
    else this.setPosition(this.draft.position);
  }

  /** The verdict once every change so far has been judged. */
  settled(): Promise<Editor['judged']> {
    return this.#queue.run(async () => this.judged);
  }

  setRules(variant: Variant, houseRule: HouseRule | null): void {
    this.#change({ variant, houseRule });
    this.#judge(this.draft.untouched ? null : this.text);
  }

  setPosition(position: Position): void {
    this.#change({ position, untouched: false });
    this.text = notation(position);
    this.#judge(this.text);
  }

  setCount(place: Place, count: number): void {
    const { position } = this.draft;
    const counts = countsOf(position);
    this.setPosition(withCounts(position, (at) => (at === place ? count : (counts[at] ?? 0))));
  }

  setText(text: string): void {
    this.#change({ untouched: false });
    this.text = text;
    this.#judge(text);
  }

  clear(): void {
    this.setPosition(EMPTY);
  }

  reset(): void {
    this.#change({ untouched: true });
    this.#judge(null);
  }

  #change(changes: Partial<Draft>): void {
    this.draft = { ...this.draft, ...changes };
    rememberDraft(this.draft);
  }

  #judge(text: string | null): void {
    const { variant, houseRule } = this.draft;
    const judge = async (): Promise<void> => {
      const { position, verdict } = await library.judgePosition(variant, houseRule, text);
      const overtaken = text === null ? !this.draft.untouched : text !== this.text;
      if (overtaken) return;
      if (position) this.#change({ position });
      if (position && text === null) this.text = notation(position);
      this.judged = { verdict, total: totalIn(this.text) };
    };
    this.#queue.run(judge).catch(showError);
  }
}
