// Presses at random, and checks after each press that the board shows what Rust holds.
import { expect } from 'vitest';
import { wordsOf } from '../../../ui/build/catalogue';
import { seededRandom } from '../../../ui/src/board/random';
import type { Launch, Level, Opponent, Speed } from '../../../ui/src/ipc/bindings';
import { FRIEND, type App } from './app';
import { until } from './processes';
import { look, owed, type Sight, type Target } from './watch';

const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [700, 600],
] as const;
const OTHER_BOARD_KEYS = [...'uuy', 'Enter', 'ArrowLeft', 'ArrowUp', 'ArrowRight'];
/** Where the monkey stays to play. It backs out of any other screen. */
export const FORMS = ['newGame', 'settings'];
/** What the page says when it has asked Rust for something that it should have known not to. */
const COMPLAINTS = ['internal', 'badRequest', 'illegalMove', 'outOfTurn', 'noGame'].map((kind) =>
  wordsOf('en')(`error-${kind}`),
);

export interface Plan {
  seed: number;
  presses: number;
  /** Each starts afresh with the next of the app's games, against a level or else a friend. */
  rounds: readonly { speed: Speed; level: Level | null }[];
}

/** How far the monkey got. One that never came to the board would prove nothing. */
export interface Seen {
  rests: number;
  phases: Set<string | null>;
  screens: Set<string>;
}

type Choice = [weight: number, act: () => Promise<void>];

class Monkey {
  readonly seen: Seen = { rests: 0, phases: new Set(), screens: new Set() };
  /** Every press so far. */
  readonly #pressed: string[] = [];
  readonly #random: () => number;
  #boardKeys: string[] = [];
  #round = '';

  constructor(
    private readonly app: App,
    private readonly plan: Plan,
  ) {
    this.#random = seededRandom(plan.seed);
  }

  async run(): Promise<void> {
    const { app, plan } = this;
    const { variants } = (await app.invoke<Launch>('launch')).about;
    for (const [index, { speed, level }] of plan.rounds.entries()) {
      const person = this.#pick(['ember', 'tide'] as const);
      const opponent: Opponent = level ? { kind: 'machine', level, person } : FRIEND;
      const { variant, places } = variants[(index + plan.seed) % variants.length]!;
      const digits = places.flatMap(({ number }) => (number ? [String(number)] : []));
      this.#boardKeys = [...digits, ...OTHER_BOARD_KEYS];
      this.#round = `${variant}, ${speed}, against ${level ?? 'a friend'}`;
      await app.configure({ speed });
      await app.invoke('new_game', { choice: { variant, houseRule: null, opponent } });
      // With no GPU the processor draws every pixel, so small is quick.
      await app.resize(320, 568);
      await app.open({ screen: 'game' });

      while (this.#pressed.length < (plan.presses * (index + 1)) / plan.rounds.length) {
        await this.#draw(this.#choices(await this.#check()));
        // Left to itself the monkey would seldom let the computer finish.
        if (this.#random() < 0.03) await this.#rest();
      }
      await this.#rest();
    }
    await app.open({ screen: 'game' });
    await this.#rest();
    expect(app.log).not.toMatch(/panicked|CRITICAL/);
  }

  get #story(): string {
    return `seed ${this.plan.seed}, ${this.#round}: ${this.#pressed.slice(-20).join(' → ')}`;
  }

  #pick<T>(options: readonly T[]): T {
    return options[Math.floor(this.#random() * options.length)]!;
  }

  #draw(choices: Choice[]): Promise<void> {
    let draw = this.#random() * choices.reduce((sum, [weight]) => sum + weight, 0);
    return choices.find(([weight]) => (draw -= weight) < 0)![1]();
  }

  async #check(): Promise<Sight> {
    const sight = await look(this.app);
    expect(sight.errors, this.#story).toEqual([]);
    const complaints = COMPLAINTS.filter((words) => sight.toast.includes(words));
    expect(complaints, this.#story).toEqual([]);
    this.seen.phases.add(sight.phase);
    this.seen.screens.add(sight.screen);
    if (sight.rest) {
      expect(sight.rest.shown, this.#story).toEqual(owed(sight.rest));
      expect(sight.rest.view.machineToMove, this.#story).toBe(false);
      this.seen.rests++;
    }
    return sight;
  }

  /** Waits for the board to rest, which it never would if the computer were stuck. */
  async #rest(): Promise<void> {
    await until(`rest, with ${this.#story}`, async () => {
      const { screen, rest, phase, dialog } = await this.#check();
      if (phase === 'sowing' && screen === 'game' && !dialog) await this.app.key('1');
      return screen === 'game' ? rest : screen;
    });
  }

  #click(target: Target | undefined): Promise<void> {
    if (!target) return this.#type('Escape');
    const hasty = this.#random() < 0.5;
    this.#pressed.push(hasty ? `${target.name}, hastily` : target.name);
    return this.app.clickAt(target, { hasty });
  }

  #type(...keys: string[]): Promise<void> {
    this.#pressed.push(...keys.map((key) => `key ${key}`));
    return this.app.type(...keys);
  }

  /** What the monkey may do next. */
  #choices({ screen, dialog, places, controls, rest }: Sight): Choice[] {
    const click = (targets: Target[]) => () => this.#click(this.#pick(targets));
    const named = (name: RegExp) => click(controls.filter((at) => name.test(at.name)));
    const escape = () => this.#type('Escape');
    /** Several keys with no pause between them, so that they land while the last is being dealt with. */
    const flurry = () => {
      const length = this.#pick([2, 4, 6, 8]);
      return this.#type(...Array.from({ length }, () => this.#pick(this.#boardKeys)));
    };
    const resize = () => {
      const [width, height] = this.#pick(SIZES);
      this.#pressed.push(`${width}×${height}`);
      return this.app.resize(width, height);
    };
    const reload = async () => {
      this.#pressed.push('reload');
      await this.app.reload();
      await this.app.waitFor('main *');
    };
    const upsets: Choice[] = [
      [1, resize],
      [1, reload],
    ];

    if (dialog)
      return [
        ...upsets,
        [60, named(/^(Play|Second|Rematch|Analyse|Swap|Undo|Close|Back|Resign|Agree|We agree)/)],
        [20, escape],
      ];
    if (screen === 'home')
      return [...upsets, [80, named(/^(Resume|Play\b)/)], [15, named(/^(New game|Settings)/)]];
    if (FORMS.includes(screen))
      return [...upsets, [55, named(/./)], [20, named(/^(Start|Back)$/)], [15, escape]];
    if (screen === 'analysis')
      return [
        ...upsets,
        [25, click(places)],
        [35, flurry],
        [20, named(/^(Previous|Next|Hide|Show)/)],
        [18, escape],
      ];
    if (screen !== 'game') return [[1, escape]];

    const playable = places.filter((_, pit) => rest?.view.board.pits[pit]?.kind === 'playable');
    return [
      ...upsets,
      [22, click(playable.length ? playable : places)],
      [8, click(places)],
      [50, flurry],
      [6, named(/^Undo/)],
      [2, named(/^(Redo|More)/)],
      [4, () => this.#type(this.#pick([...'brmh']))],
      [2, named(/^Settings/)],
      [2, () => this.#type('Control+n')],
      [1, escape],
    ];
  }
}

export async function pressAtRandom(app: App, plan: Plan): Promise<Seen> {
  const monkey = new Monkey(app, plan);
  await monkey.run();
  return monkey.seen;
}
