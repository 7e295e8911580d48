export type Haptic = 'drop' | 'capture' | 'refuse' | 'end';

/** A tap of the phone's motor. Other devices have none. */
export function haptic(kind: Haptic): void {
  navigator.vibrate?.(kind === 'drop' ? 5 : 20);
}
