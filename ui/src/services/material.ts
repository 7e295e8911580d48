import type { Variant } from '../ipc/bindings';

export type Material = 'glass' | 'gem' | 'seed';

export const MATERIALS: Record<Variant, Material> = {
  kalah: 'glass',
  avalanche: 'glass',
  storehouse: 'gem',
  ayo: 'seed',
  oware: 'seed',
};
