import { invoke } from '@tauri-apps/api/core';
import { preferences } from '../preferences.svelte';

export type Haptic = 'drop' | 'capture' | 'refuse' | 'end';

/** The haptics plugin's command for each, and its arguments. */
const FEEDBACK: Record<Haptic, [command: string, args: Record<string, string>]> = {
  drop: ['impact_feedback', { style: 'light' }],
  capture: ['impact_feedback', { style: 'medium' }],
  refuse: ['notification_feedback', { type: 'warning' }],
  end: ['notification_feedback', { type: 'success' }],
};

/** A tap of an iPhone's motor. Other devices have none. */
export function haptic(kind: Haptic): void {
  if (preferences.about.system !== 'ios') return;
  const [command, args] = FEEDBACK[kind];
  // A tap that fails is not worth interrupting a move for.
  invoke(`plugin:haptics|${command}`, args).catch(() => undefined);
}
