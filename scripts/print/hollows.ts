import { dot, holesIn, meshOf, minus, normalOf, trianglesOf } from './solid.ts';
import type { Section, Solid, Vec3 } from './solid.ts';

/** The openings in a half's deck, found in its mesh and told apart by their areas. */
export interface Hollows {
  deckHeight: number;
  pits: Section[];
  stores: Section[];
  magnetHoles: Section[];
}

interface Plane {
  normal: Vec3;
  distance: number;
}

/** The grid, in millimetres, on which beads are dropped. */
const DROP_PITCH = 0.25;
/** Beads keep this far from the walls, so that touching one is not read as overlapping it. */
const WALL_GAP = 0.02;

export function findHollows(half: Solid): Hollows {
  // Only the hinge rises above the deck.
  const deckHeight = half.trimByPlane([1, 0, 0], half.boundingBox().max[0] / 2).boundingBox()
    .max[2];
  // This is under the sowing marks and the pits' lips, and above the floors of the magnet holes.
  const holes = holesIn(half.slice(deckHeight - 1.6));
  const within = (least: number, most: number): Section[] =>
    holes.filter((hole) => hole.area() >= least && hole.area() < most);
  const largest = Math.max(...holes.map((hole) => hole.area()));
  return {
    deckHeight,
    magnetHoles: within(1, 100),
    pits: within(100, 0.7 * largest),
    stores: within(0.7 * largest, Infinity),
  };
}

/** The planes of a bowl's faces that reach below `height`. A bowl is convex under its lip. */
function wallsOf(half: Solid, opening: Section, height: number): Plane[] {
  // Besides the bowl, the prism may catch seeds of the sunflower.
  const spaces = opening.offset(0.5).extrude(height).subtract(half).decompose();
  const bowl = spaces.reduce((a, b) => (a.volume() > b.volume() ? a : b));
  return trianglesOf(meshOf(bowl.hull()))
    .filter((triangle) => triangle.some(([, , z]) => z < height - 0.01))
    .map((triangle) => {
      const normal = minus([0, 0, 0], normalOf(triangle));
      return { normal, distance: dot(normal, triangle[0]) };
    });
}

/**
 * Fills a bowl level with the deck by dropping each bead where it comes to rest lowest, and
 * returns their centres.
 */
export function fillWithBeads(half: Solid, opening: Section, deck: number, bead: number): Vec3[] {
  const radius = bead / 2;
  const walls = wallsOf(half, opening, deck - 2);
  const { min, max } = opening.bounds();
  let spots: Vec3[] = [];
  for (let y = min[1] + radius; y <= max[1] - radius; y += DROP_PITCH) {
    for (let x = min[0] + radius; x <= max[0] - radius; x += DROP_PITCH) {
      let z = 0;
      for (const { normal, distance } of walls) {
        const rise = distance + radius + WALL_GAP - normal[0] * x - normal[1] * y;
        z = Math.max(z, rise / Math.max(normal[2], 1e-9));
      }
      spots.push([x, y, z]);
    }
  }

  const beads: Vec3[] = [];
  for (;;) {
    spots = spots.filter(([, , z]) => z + radius <= deck);
    if (spots.length === 0) return beads;
    const [x, y, z] = spots.reduce((lowest, spot) => (spot[2] < lowest[2] - 1e-4 ? spot : lowest));
    beads.push([x, y, z]);
    for (const spot of spots) {
      const riseSquared = bead ** 2 - (spot[0] - x) ** 2 - (spot[1] - y) ** 2;
      if (riseSquared > 0) spot[2] = Math.max(spot[2], z + Math.sqrt(riseSquared));
    }
  }
}
