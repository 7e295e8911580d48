import { invoke } from './host';

export type Haptic = 'drop' | 'capture' | 'great' | 'refuse' | 'end';

/** The haptics plugin's command for each, and its arguments. */
const FEEDBACK: Record<Haptic, [command: string, args: Record<string, string>]> = {
  drop: ['impact_feedback', { style: 'light' }],
  capture: ['impact_feedback', { style: 'medium' }],
  great: ['impact_feedback', { style: 'heavy' }],
  refuse: ['notification_feedback', { type: 'warning' }],
  end: ['notification_feedback', { type: 'success' }],
};

/** A tap of an iPhone's motor. Only the iOS build has the plugin. */
export function haptic(kind: Haptic): void {
  const [command, args] = FEEDBACK[kind];
  // A tap that fails is not worth interrupting a move for.
  invoke(`plugin:haptics|${command}`, args).catch(() => undefined);
}
