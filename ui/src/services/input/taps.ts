import { isDialogOpen } from './dialogs';

export const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 40;

export interface Tap {
  x: number;
  y: number;
  time: number;
}

export function isSecondTap(previous: Tap | undefined, { x, y, time }: Tap): boolean {
  return (
    previous !== undefined &&
    time - previous.time < DOUBLE_TAP_MS &&
    Math.hypot(x - previous.x, y - previous.y) < DOUBLE_TAP_PX
  );
}

/**
 * A tap presses whatever is under the finger as it lifts. This drops it if what it was aimed at has
 * gone: a skip must not press the result that it brings up, nor a double tap on Resume sow a pit.
 */
export function ignoreStrayTaps(): void {
  let previous: (Tap & { target: Element }) | undefined;
  let aim: Element | undefined;

  function onpointerdown(event: PointerEvent): void {
    const { clientX: x, clientY: y, timeStamp: time, target } = event;
    aim = undefined;
    if (event.pointerType === 'mouse' || !(target instanceof Element)) return;
    const tap = { x, y, time, target };
    const second = isSecondTap(previous, tap);
    aim = second ? previous?.target : target;
    previous = second ? undefined : tap;
  }

  function onclick(event: MouseEvent): void {
    const gone = aim && hasGone(aim);
    aim = undefined;
    if (!gone || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener('pointerdown', onpointerdown, { capture: true });
  addEventListener('pointercancel', () => (aim = undefined), { capture: true });
  addEventListener('click', onclick, { capture: true });
}

/** The same for a mouse, whose second click says that it is one: it must not confirm a resignation. */
export function ignoreStrayClicks(): void {
  let first: EventTarget | null = null;

  function onclick(event: MouseEvent): void {
    if (event.detail === 1) first = event.target;
    if (event.detail < 2 || !(first instanceof Element) || !hasGone(first)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener('click', onclick, { capture: true });
}

function hasGone(aim: Element): boolean {
  return !aim.isConnected || (isDialogOpen() && !aim.closest('dialog'));
}
