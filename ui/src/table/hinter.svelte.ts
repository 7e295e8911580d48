import { onDestroy } from 'svelte';
import { showError, showToast, tell } from '../services/toast.svelte';
import type { Marks } from '../board/marks';
import type { Hint, Pit, TableId } from '../ipc/bindings';
import { asAppError, commands } from '../ipc/commands';
import type { TableSession } from './session.svelte';
import { t } from '../services/describe';
import { study } from '../ipc/study';

/** Rings a pit and labels it, which tells it from the pits that merely glow. */
export function pointAt(pit: Pit | undefined): Pick<Marks, 'pointed' | 'tags'> {
  return pit === undefined ? {} : { pointed: pit, tags: { [pit]: t.hint.tag } };
}

/** Asks for hints at one table, for the calling component. A hint stands until the table changes. */
export class Hinter {
  #given = $state.raw<{ revision: number; hint: Hint }>();
  #asked: number | undefined;

  constructor(
    private readonly table: TableId,
    private readonly session: () => TableSession | undefined,
  ) {
    onDestroy(() => this.#asked !== undefined && void commands.stopThinking());
  }

  get available(): boolean {
    const session = this.session();
    return session?.phase === 'ready' && !session.view.board.outcome;
  }

  get marks(): Marks {
    return pointAt(this.#current?.pit);
  }

  get #current(): Hint | undefined {
    const stands = this.available && this.#given?.revision === this.session()?.view.revision;
    return stands ? this.#given?.hint : undefined;
  }

  async ask(): Promise<void> {
    const view = this.session()?.view;
    if (!view || this.#asked === view.revision) return;
    if (!this.available)
      return tell(view.board.outcome ? t.game.blocked('gameOver', view.board) : t.hint.wait);
    const { revision, board } = view;
    try {
      if (!this.#current) {
        this.#asked = revision;
        showToast(t.hint.thinking);
        this.#given = { revision, hint: await study.hint(this.table, revision) };
      }
      if (this.#current) tell(t.hint.told(this.#current, board.variant));
    } catch (thrown) {
      // The player moved on without waiting for it.
      if (!['stale', 'cancelled'].includes(asAppError(thrown).kind)) showError(thrown);
    } finally {
      this.#asked = undefined;
    }
  }
}
