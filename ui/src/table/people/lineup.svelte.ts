import type { GameChoice, Level, Opponent, Rating, Side, Variant } from '../../ipc/bindings';
import { commands } from '../../ipc/commands';
import { about } from '../../services/about';
import { players, type Seats } from '../../services/players.svelte';
import { showError } from '../../services/toast.svelte';

/** Who is to play a game that is being chosen. Nothing is saved until it starts. */
export class Lineup {
  kind = $state() as Opponent['kind'];
  person = $state<Side>('ember');
  seats = $state.raw() as Seats;
  /** Settles once the suggestion is known. */
  readonly ready: Promise<unknown>;

  /** A level that was chosen in place of the suggested one. */
  #chosen = $state<Level>();
  #ratings = $state.raw<Rating[]>([]);

  constructor(
    { opponent, seats, suggested }: GameChoice,
    private readonly variant: () => Variant,
  ) {
    this.kind = opponent.kind;
    this.seats = {
      ember: players.get(seats.ember)?.id ?? null,
      tide: players.get(seats.tide)?.id ?? null,
    };
    if (opponent.kind === 'machine') {
      this.person = opponent.person;
      if (!suggested) this.#chosen = opponent.level;
    }
    this.ready = commands.ratings().then((ratings) => (this.#ratings = ratings), showError);
  }

  get suggested(): Level | undefined {
    return this.#ratings.find(({ variant }) => variant === this.variant())?.suggested;
  }

  get level(): Level {
    return this.#chosen ?? this.suggested ?? about.defaultLevel;
  }

  get opponent(): Opponent {
    const { kind, level, person } = this;
    return kind === 'machine' ? { kind, level, person } : { kind };
  }

  get choice(): Pick<GameChoice, 'opponent' | 'seats' | 'suggested'> {
    return { opponent: this.opponent, seats: this.seats, suggested: this.level === this.suggested };
  }

  choose(level: Level): void {
    this.#chosen = level;
  }
}
