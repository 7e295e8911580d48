import { Scene } from '../../board/scene.svelte';
import type { MoveSummary, Pit, Script } from '../../ipc/bindings';
import { commands } from '../../ipc/commands';
import { geometryOf } from '../../services/about';
import { t } from '../../services/messages';
import { ScreenState } from '../../services/screen-state';
import { showError } from '../../services/toast.svelte';
import { practiceGame } from '../../table/practice';
import { TableSession } from '../../table/session.svelte';

const FRIEND = { kind: 'friend' } as const;
const helped = new ScreenState<boolean>('helped');

/** A lesson or a puzzle, played as a practice game: only the script's moves are let through. */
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
    const practice = await practiceGame({ ...record, moves: '' }, FRIEND);
    if (practice.fresh) helped.keep(false);
    // A reload may have cut Tide's reply short.
    let made = practice.view.moves.length;
    while (made < moves.length && !this.#isPlayers(moves[made])) made += 1;
    const view = await commands.startGame(
      'practice',
      { ...record, moves: record.moves.slice(0, made) },
      FRIEND,
      null,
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
    return this.script.moves.slice(this.#made).find(this.#isPlayers);
  }

  /** How many of their moves the player has found, and how many there are. */
  get progress(): { found: number; of: number } {
    const count = (moves: MoveSummary[]): number => moves.filter(this.#isPlayers).length;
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

  /** The player has Ember's moves, and the script plays Tide's. */
  #isPlayers = (move?: MoveSummary): boolean =>
    !!move && geometryOf(this.script.record.variant).ownerOf(move.pit) === 'ember';

  get #made(): number {
    return this.session?.view.moves.length ?? 0;
  }

  #veto(pit: Pit): string | undefined {
    if (this.done) return t('exercise-over');
    const pressed = this.session?.view.board.pits[pit];
    if (pit !== this.wanted?.pit && pressed?.kind === 'playable') {
      helped.keep(true);
      this.slip = pressed.preview;
      return t('exercise-not-that');
    }
    this.slip = null;
    this.shown = false;
    return undefined;
  }

  async #answer(): Promise<void> {
    for (const move of this.script.moves.slice(this.#made)) {
      if (this.#isPlayers(move)) return;
      await this.session?.perform(move.pit);
    }
    await this.#finish();
  }

  async #finish(): Promise<void> {
    await this.finish(this.helped).catch(showError);
    this.done = true;
  }
}
