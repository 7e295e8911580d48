import type { GameChoice, GameView, HistoryEntry, Page, Position } from '../../ipc/bindings';
import { commands } from '../../ipc/commands';
import { preferences } from '../../services/preferences.svelte';
import { showError } from '../../services/toast.svelte';

/** A long history may take a while to read, and the menu waits no longer than this for it. */
const HISTORY_WAIT_MS = 120;

let early: Menu | undefined;

/** What the main menu offers, which Rust is asked for as soon as this is made. */
export class Menu {
  ready = $state(false);
  /** Where the second game of a match begins, which may be a fair start. */
  secondStart = $state.raw<Position>();
  readonly loaded: Promise<void>;

  /** The last game on the board, which may be over. */
  #last = $state.raw<GameView | null>(null);
  #unfinished = $state.raw<Page<HistoryEntry>>();
  #choice = $state.raw<GameChoice>();
  #offer = $state(false);

  /** An error is told once the messages are `worded`. */
  constructor(worded: Promise<unknown> = Promise.resolve()) {
    this.loaded = this.#load(worded);
  }

  /** Asks ahead of the first menu, so that a launch waits for Rust only once. */
  static prepare(worded: Promise<unknown>): void {
    early = new Menu(worded);
  }

  static take(): Menu {
    const menu = early ?? new Menu();
    early = undefined;
    return menu;
  }

  /** The game in progress. */
  get game(): GameView | undefined {
    return this.#last && !this.#last.board.outcome ? this.#last : undefined;
  }

  /** The second game of a match whose first has just ended. */
  get secondGame(): HistoryEntry | undefined {
    if (!this.#last?.board.outcome || this.#last.match?.over !== false) return undefined;
    return this.#unfinished?.items.find(({ match }) => match?.game === 2);
  }

  /** The new game to offer. Its level rests on the history, and is the last one until that is read. */
  get choice(): GameChoice {
    return this.#choice ?? preferences.settings.lastChoice;
  }

  /** The other games that were left unfinished. */
  get waiting(): Pick<Page<HistoryEntry>, 'items' | 'total'> | undefined {
    if (!this.#unfinished) return undefined;
    const items = this.#unfinished.items.filter((entry) => entry !== this.secondGame);
    return { items, total: this.#unfinished.total - (this.secondGame ? 1 : 0) };
  }

  /** Whether it is the first launch, and nothing has been played or learnt. */
  get newcomer(): boolean {
    return this.#offer && !this.#last;
  }

  async #load(worded: Promise<unknown>): Promise<void> {
    const report = (thrown: unknown): void => void worded.then(() => showError(thrown));
    const history = Promise.all([commands.unfinishedGames(), commands.nextChoice()]).then(
      (found) => ([this.#unfinished, this.#choice] = found),
      report,
    );
    [this.#last, this.#offer] = await Promise.all([
      commands.gameView('main').catch((thrown) => (report(thrown), null)),
      commands.lessonsOnOffer().catch(() => false),
      Promise.race([history, new Promise((resolve) => setTimeout(resolve, HISTORY_WAIT_MS))]),
    ]);
    this.ready = true;
    void history.then(() => this.#findSecondStart()).catch(report);
  }

  async #findSecondStart(): Promise<void> {
    if (this.secondGame) this.secondStart = (await commands.keptGame(this.secondGame.key)).position;
  }
}
