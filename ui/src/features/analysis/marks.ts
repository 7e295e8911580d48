import type { MoveMark } from '../../ipc/bindings';
import { t } from '../../services/messages';

const KINDS = {
  '!': 'good',
  '?': 'poor',
  '!!': 'brilliant',
  '??': 'blunder',
  '!?': 'interesting',
  '?!': 'dubious',
} as const satisfies Record<MoveMark, string>;

/** A mark in words, since a screen reader passes over its sign. */
export const markName = (mark: MoveMark): string => t(`analysis-mark-${KINDS[mark]}`);
