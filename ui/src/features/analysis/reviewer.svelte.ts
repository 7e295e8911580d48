import type { GameRecord, ReviewPosition, ReviewView } from '../../ipc/bindings';
import { commands } from '../../ipc/commands';
import { finishJob } from '../../ipc/jobs';
import { ScreenState } from '../../services/screen-state';
import { showError } from '../../services/toast.svelte';

const lastShown = new ScreenState<number>('review');

/** One review on the screen: it keeps the engine at work, and follows the player through the game. */
export class Reviewer {
  view = $state.raw<ReviewView>();
  /** How many moves in the player has asked to be. */
  index = $state(0);
  /** The position on the board, which lags behind `index` by a moment. */
  position = $state.raw<ReviewPosition>();

  #shown = new AbortController();

  constructor(readonly record: GameRecord) {
    this.index = lastShown.recall(record) ?? 0;
  }

  async open(): Promise<void> {
    this.view = await commands.review(this.record);
    await this.#fetch();
    void this.#work();
  }

  close(): void {
    this.#shown.abort();
  }

  /** Resolves to whether the board now shows that position, as it will unless the player went on. */
  async goTo(index: number): Promise<boolean> {
    const within = Math.min(Math.max(index, 0), this.record.moves.length);
    this.index = within;
    lastShown.keep(within, this.record);
    await this.#fetch().catch(showError);
    return this.index === within;
  }

  async #fetch(): Promise<void> {
    const position = await commands.reviewPosition(this.record, this.index);
    if (position.index === this.index) this.position = position;
  }

  async #work(): Promise<void> {
    const { signal } = this.#shown;
    try {
      while (this.view?.stage !== 'done') {
        this.view = await finishJob(signal, (job) =>
          commands.advanceReview(this.record, this.index, job),
        );
        signal.throwIfAborted();
        await this.#fetch();
      }
    } catch (thrown) {
      if (!signal.aborted) showError(thrown);
    }
  }
}
