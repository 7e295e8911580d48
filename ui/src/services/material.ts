import type { Variant, VariantInfo } from '../ipc/bindings';

/** What a game's pieces look and sound like. */
export type Material = 'glass' | 'gem' | 'seed';

const UNUSUAL: Partial<Record<Variant, Material>> = { storehouse: 'gem' };

export function materialOf({ variant, pieces }: VariantInfo): Material {
  return UNUSUAL[variant] ?? (pieces === 'seeds' ? 'seed' : 'glass');
}
