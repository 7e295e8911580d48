import type { Box } from './layout';
import { seededRandom } from './random';

export interface Spot {
  x: number;
  y: number;
  /** 0 on the wood, 1 on top of those, and so on. */
  layer: number;
}

/** Random throws for each seed. More would pack them tighter than seeds really fall. */
const THROWS = 70;

/**
 * Where the seeds of one bowl lie. The nth seed's spot depends on those before it alone, so that
 * adding a seed never moves another. Each rolls to the lowest free spot, and then they heap.
 */
export class Heap {
  #spots: Spot[] = [];
  #layer = 0;
  #bowl: Box;
  #seedSize: number;
  #random: () => number;

  constructor(bowl: Box, seedSize: number, seed: number) {
    this.#bowl = bowl;
    this.#seedSize = seedSize;
    this.#random = seededRandom(seed);
  }

  spot(index: number): Spot {
    while (this.#spots.length <= index) {
      const spot = this.#lowestFreeSpot();
      if (spot) this.#spots.push(spot);
      else this.#layer += 1;
    }
    return this.#spots[index] as Spot;
  }

  #lowestFreeSpot(): Spot | undefined {
    const { x, y, width, height } = this.#bowl;
    const neighbours = this.#spots.filter(({ layer }) => layer === this.#layer);
    const isFree = (spot: Spot): boolean =>
      neighbours.every(
        (other) => Math.hypot(other.x - spot.x, other.y - spot.y) > this.#seedSize * 0.9,
      );
    const steepness = (spot: Spot): number =>
      ((spot.x - x) / width) ** 2 + ((spot.y - y) / height) ** 2;
    // The first of a layer lands off centre, or every pit would show the same rosette.
    const throws = neighbours.length === 0 ? 5 : THROWS;
    const free = Array.from({ length: throws }, () => this.#throw()).filter(isFree);
    return free.sort((a, b) => steepness(a) - steepness(b))[0];
  }

  /** A random spot inside the bowl, which is a rectangle with half circles at its ends. */
  #throw(): Spot {
    const { x, y, width, height } = this.#bowl;
    const narrowing = Math.max(0.7, 1 - 0.1 * this.#layer);
    const radius = Math.max(0, Math.min(width, height) / 2 - this.#seedSize * 0.62) * narrowing;
    const along = (this.#random() - 0.5) * Math.abs(width - height) * narrowing;
    const angle = this.#random() * 2 * Math.PI;
    const reach = radius * this.#random() ** 0.35;
    return {
      x: x + Math.cos(angle) * reach + (width > height ? along : 0),
      y: y + Math.sin(angle) * reach + (width > height ? 0 : along),
      layer: this.#layer,
    };
  }
}
