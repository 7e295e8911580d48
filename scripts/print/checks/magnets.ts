import { findHollows } from '../hollows.ts';
import { folded, SHUT } from '../model.ts';
import type { Model } from '../model.ts';
import { centreOf, Manifold, overlaps } from '../solid.ts';
import type { Solid } from '../solid.ts';
import { mm } from './finding.ts';
import type { Finding } from './finding.ts';

const MAGNET = { diameter: 5, thickness: 2 };
/** A magnet must meet a wall or the floor of its hole within this distance. */
const MOST_PLAY = 0.6;
const MOST_MISALIGNMENT = 0.1;

function separation(a: Solid, b: Solid): { sideways: number; between: number } {
  const [lower, upper] = [a.boundingBox(), b.boundingBox()];
  return {
    sideways: Math.hypot(upper.min[0] - lower.min[0], upper.min[1] - lower.min[1]),
    between: upper.min[2] - lower.max[2],
  };
}

export function* checkMagnets(model: Model): Generator<Finding> {
  const { half } = model;
  const { magnetHoles, deckHeight } = findHollows(half);
  yield {
    passed: 2 * magnetHoles.length === (model.magnets ? 4 : 0),
    text: `the board has ${2 * magnetHoles.length} magnet holes`,
  };
  if (magnetHoles.length === 0) return;

  const magnet = Manifold.cylinder(MAGNET.thickness, MAGNET.diameter / 2, undefined, 32);
  const magnets = magnetHoles.map((hole) =>
    magnet.translate([...centreOf(hole), deckHeight - MAGNET.thickness]),
  );
  const seated = magnets.filter(
    (solid) =>
      !overlaps(half, solid) &&
      overlaps(half, solid.translate([MOST_PLAY, 0, 0])) &&
      overlaps(half, solid.translate([0, 0, -MOST_PLAY])),
  );
  yield {
    passed: seated.length === magnets.length,
    text: `${2 * seated.length} of them seat a ${mm(MAGNET.diameter, MAGNET.thickness)} magnet`,
  };

  const inLid = magnets.map((solid) => folded(solid, model, SHUT));
  const pairs = magnets.map((solid) =>
    inLid
      .map((other) => separation(solid, other))
      .reduce((a, b) => (a.sideways < b.sideways ? a : b)),
  );
  const sideways = Math.max(...pairs.map((pair) => pair.sideways));
  const between = Math.max(...pairs.map((pair) => pair.between));
  yield {
    passed: sideways <= MOST_MISALIGNMENT && between <= MOST_PLAY,
    text: `shut, the magnets pair up ${mm(sideways)} out of line and ${mm(between)} apart`,
  };
}
