import type { BySide } from '../ipc/bindings';
import type { Geometry } from '../services/geometry';
import type { Material } from '../services/material';

/** What it takes to draw one game's board. */
export interface Look {
  geometry: Geometry;
  material: Material;
  /** What is written on the stores. */
  names: BySide<string>;
}
