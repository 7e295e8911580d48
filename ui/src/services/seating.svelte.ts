import type { GameView } from '../ipc/bindings';

/** Who plays a game. */
export type Seating = Pick<GameView, 'opponent' | 'seats'>;

let seated = $state.raw<() => Seating | undefined>();

/** Who sits at the board on the screen, if it is a real game's. */
export const seatingOnScreen = (): Seating | undefined => seated?.();

/** Has the sides go by their players' names for as long as the calling component is shown. */
export function useSeating(seating: () => Seating | undefined): void {
  $effect.pre(() => {
    seated = seating;
    return () => {
      if (seated === seating) seated = undefined;
    };
  });
}
