import { showError } from '../../services/toast.svelte';
import { Scene } from '../../board/scene.svelte';
import { ownerOf } from '../../services/geometry';
import type { MoveSummary, Pit, Script } from '../../ipc/bindings';
import { commands } from '../../ipc/commands';
import { TableSession } from '../../table/session.svelte';
import { t } from '../../services/describe';
import { Memory } from '../../services/screen-state';
import { practiceTable } from '../../table/practice';

const FRIEND = { kind: 'friend' } as const;
const helped = new Memory<boolean>('helped');

/** Whether the move after `made` moves is one of Tide's, which the script plays. */
function isScripted({ moves }: Script, made: number): boolean {
  const next = moves[made];
  return next !== undefined && ownerOf(next.pit) === 'tide';
}

/** A lesson or a puzzle at the practice table: only the script's moves are let through. */
export class Exercise {
  session = $state.raw<TableSession>();
  /** What the pit that was last refused would have done, until the right one is found. */
  slip = $state.raw<MoveSummary | null>(null);
  /** Whether the right pit is pointed out. */
  shown = $state(false);
  done = $state(false);

  #closed = false;

  constructor(
    readonly script: Script,
    private readonly finish: (helped: boolean) => Promise<void>,
  ) {}

  async open(): Promise<void> {
    const { record, moves } = this.script;
    const table = await practiceTable({ ...record, moves: '' }, FRIEND);
    if (table.fresh) helped.keep(false);
    // A reload may have cut Tide's reply short.
    let made = table.view.moves.length;
    while (isScripted(this.script, made)) made += 1;
    const view = await commands.startGame(
      'practice',
      { ...record, moves: record.moves.slice(0, made) },
      FRIEND,
    );
    if (this.#closed) return;
    if (made === moves.length) await this.#finish();
    this.session = new TableSession('practice', view, new Scene(), {
      veto: (pit) => this.#veto(pit),
      afterMove: () => this.#answer(),
    });
  }

  close(): void {
    this.#closed = true;
    this.session?.close();
  }

  /** The move that the player is to find. */
  get wanted(): MoveSummary | undefined {
    return this.script.moves.slice(this.#made).find(({ pit }) => ownerOf(pit) === 'ember');
  }

  /** How many of their moves the player has found, and how many there are. */
  get steps(): { found: number; of: number } {
    const count = (moves: MoveSummary[]): number =>
      moves.filter(({ pit }) => ownerOf(pit) === 'ember').length;
    return { found: count(this.script.moves.slice(0, this.#made)), of: count(this.script.moves) };
  }

  get ready(): boolean {
    return this.session?.phase === 'ready' && !this.done;
  }

  get helped(): boolean {
    return helped.recall() ?? false;
  }

  show(): void {
    if (!this.ready) return;
    helped.keep(true);
    this.slip = null;
    this.shown = true;
  }

  get #made(): number {
    return this.session?.view.moves.length ?? 0;
  }

  #veto(pit: Pit): string | undefined {
    if (this.done) return t.study.over;
    const pressed = this.session?.view.board.pits[pit];
    if (pit !== this.wanted?.pit && pressed?.kind === 'playable') {
      helped.keep(true);
      this.slip = pressed.preview;
      return t.study.notThat;
    }
    this.slip = null;
    this.shown = false;
    return undefined;
  }

  async #answer(): Promise<void> {
    for (const { pit } of this.script.moves.slice(this.#made)) {
      if (ownerOf(pit) === 'ember') return;
      await this.session?.perform(pit);
    }
    await this.#finish();
  }

  async #finish(): Promise<void> {
    await this.finish(this.helped).catch(showError);
    this.done = true;
  }
}
