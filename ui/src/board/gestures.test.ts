import { expect, test } from 'vitest';
import type { Place } from '../ipc/bindings';
import { Gestures } from './gestures';

/** What a tap on `place` comes to while seeds move, on a board whose pit 0 may be eager. */
function tapWhileSowing(place: Place, eager: boolean): string[] {
  const heard: string[] = [];
  const gestures = new Gestures({
    isSowing: () => true,
    isEager: (pressed) => eager && pressed === 0,
    skip: () => heard.push('skip'),
    press: () => heard.push('press'),
    longPress: () => heard.push('long press'),
  });
  gestures.down({ place, touch: true, time: 0 });
  gestures.up(40);
  gestures.click(place, 41);
  return heard;
}

test('a tap while seeds move only skips, unless the board is eager for that place', () => {
  expect(tapWhileSowing(0, false)).toEqual(['skip']);
  expect(tapWhileSowing(1, true)).toEqual(['skip']);
  expect(tapWhileSowing(0, true)).toEqual(['skip', 'press']);
});
