import { showError } from '../../services/toast.svelte';
import type { GameRecord, ReviewPosition, ReviewView } from '../../ipc/bindings';
import { asAppError, commands } from '../../ipc/commands';
import { visible } from '../../table/machine';
import { study } from '../../ipc/study';
import { Memory } from '../../services/screen-state';

const place = new Memory<number>('review');

/** One review on the screen: it keeps the engine at work, and follows the player through the game. */
export class Reviewer {
  view = $state.raw<ReviewView>();
  /** How many moves in the player has asked to be. */
  index = $state(0);
  /** The position on the board, which trails `index` by a moment. */
  position = $state.raw<ReviewPosition>();

  #closed = false;

  constructor(readonly record: GameRecord) {
    this.index = place.recall(record) ?? 0;
  }

  async open(): Promise<void> {
    this.view = await study.review(this.record);
    await this.#fetch();
    this.#work().catch(showError);
  }

  close(): void {
    this.#closed = true;
    void commands.stopThinking();
  }

  /** Resolves to whether the board now shows that position, as it will unless the player went on. */
  async goTo(index: number): Promise<boolean> {
    const within = Math.min(Math.max(index, 0), this.record.moves.length);
    this.index = within;
    place.keep(within, this.record);
    await this.#fetch().catch(showError);
    return this.index === within;
  }

  async #fetch(): Promise<void> {
    const position = await study.reviewPosition(this.record, this.index);
    if (position.index === this.index) this.position = position;
  }

  async #work(): Promise<void> {
    while (!this.#closed && this.view?.stage !== 'done') {
      try {
        this.view = await study.advanceReview(this.record, this.index);
        if (!this.#closed) await this.#fetch();
      } catch (thrown) {
        if (asAppError(thrown).kind !== 'cancelled') throw thrown;
        await visible();
      }
    }
  }
}
