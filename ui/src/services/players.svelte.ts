import type { GameView, PlayerList, Portrait, Profile } from '../ipc/bindings';
import { commands } from '../ipc/commands';

/** The id of the player on each side. The computer and a guest have none. */
export type Seats = GameView['seats'];

/** The people who play on this device. They are known before any screen is shown. */
class Players {
  list = $state.raw<PlayerList>({ players: [], former: [], current: 0 });

  async load(): Promise<void> {
    this.list = await commands.players();
  }

  get all(): Profile[] {
    return this.list.players;
  }

  /** Whose record, lessons and puzzles are on show. */
  get current(): Profile {
    return this.get(this.list.current) as Profile;
  }

  /** Until somebody gives a name, the app makes no mention of who is playing. */
  get areInUse(): boolean {
    return this.all.some(({ name }) => name !== null);
  }

  get(id: number | null): Profile | undefined {
    return this.all.find((profile) => profile.id === id);
  }

  /** Whoever sat at a game as `id`, even if they have been deleted since. */
  seated(id: number | null): Profile | undefined {
    return this.get(id) ?? this.list.former.find((profile) => profile.id === id);
  }

  /** Changes the player `id`, or adds one. */
  save(id: number | null, name: string, portrait: Portrait): Promise<number> {
    return commands.savePlayer(id, name, portrait).finally(() => this.load());
  }

  switchTo(id: number): Promise<void> {
    return commands.switchPlayer(id).finally(() => this.load());
  }

  delete(id: number): Promise<void> {
    return commands.deletePlayer(id).finally(() => this.load());
  }
}

export const players = new Players();
