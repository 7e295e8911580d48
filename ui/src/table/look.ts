import type { Look } from '../board/look';
import type { Opponent, Side, Variant } from '../ipc/bindings';
import { infoOf } from '../services/about';
import { sideNames } from '../services/describe/players';

export function lookOf(variant: Variant): Look {
  const { geometry, material } = infoOf(variant);
  return { geometry, material, names: sideNames() };
}

/** Whose row is drawn nearest. */
export const nearSide = (opponent: Opponent): Side =>
  opponent.kind === 'machine' ? opponent.person : 'ember';
