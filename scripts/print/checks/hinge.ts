import { findHollows } from '../hollows.ts';
import { folded, SHUT } from '../model.ts';
import type { Model } from '../model.ts';
import { extentOf, overlaps } from '../solid.ts';
import type { Solid, Vec3 } from '../solid.ts';
import { mm } from './finding.ts';
import type { Finding } from './finding.ts';

/** Printed surfaces that come closer than this rub. */
const LEAST_GAP = 0.1;
/** A half that can be moved this far has come loose. */
const MOST_PLAY = 1.5;
/** How far a leaf may have to bend: less does not hold, and more risks breaking it. */
const SNAP = { least: 0.3, most: 0.9 };
const PINS = 4;

function range(from: number, to: number, step: number): number[] {
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, i) => from + i * step);
}

function checkSwing(model: Model): Finding {
  let closest = Infinity;
  for (const degrees of range(0, SHUT, 1)) {
    const other = folded(model.half, model, degrees);
    // The gap between solids that overlap is zero.
    closest = Math.min(closest, model.half.minGap(other, 2.5 * LEAST_GAP));
    other.delete();
    if (closest < LEAST_GAP) {
      return { passed: false, text: `the halves collide when folded by ${degrees}°` };
    }
  }
  return {
    passed: true,
    text: `the halves stay at least ${mm(closest)} apart at every degree from open to shut`,
  };
}

/** Each of the two hinges must hold by itself, whichever way the halves are pulled. */
function checkHold(model: Model, hinge: Solid): Finding {
  const pulls = range(0, 315, 45).map((degrees): Vec3 => {
    const angle = (degrees * Math.PI) / 180;
    return [MOST_PLAY * Math.cos(angle), 0, MOST_PLAY * Math.sin(angle)];
  });
  pulls.push([0, MOST_PLAY, 0], [0, -MOST_PLAY, 0]);
  const sides = hinge.splitByPlane([0, 1, 0], 0);
  const loose = range(0, SHUT, 45).find((degrees) => {
    const other = folded(hinge, model, degrees);
    return pulls.some((pull) => sides.some((side) => !overlaps(side, other.translate(pull))));
  });
  return loose === undefined
    ? { passed: true, text: `both hinges hold against pulls in ${pulls.length} directions` }
    : { passed: false, text: `a hinge comes apart when folded by ${loose}°` };
}

/** Lowers one half onto the other: only the pins may be in the way, and only by a little. */
function checkSnap(model: Model, hinge: Solid): Finding {
  const lid = folded(hinge, model, SHUT);
  const obstacles = range(0, 10, 0.5).map((lift) =>
    hinge.intersect(lid.translate([0, 0, lift])).decompose(),
  );
  const count = Math.max(...obstacles.map((found) => found.length));
  const bend = Math.max(0, ...obstacles.flat().map((obstacle) => extentOf(obstacle)[1]));
  return {
    passed: count === PINS && bend >= SNAP.least && bend <= SNAP.most,
    text: `pressing the halves together snaps ${count} pins past lips of ${mm(bend)}`,
  };
}

function checkLyingFlat(model: Model): Finding {
  const { pits, stores } = findHollows(model.half);
  const other = folded(model.half, model, 0);
  const step = Math.abs(other.boundingBox().min[2]);
  const stop = range(1, 10, 1).find((past) =>
    overlaps(model.half, folded(model.half, model, -past)),
  );
  const open = mm(...extentOf(model.half.add(other)));
  const shut = mm(...extentOf(model.half.add(folded(model.half, model, SHUT))));
  return {
    passed: step < 0.01 && stop !== undefined && pits.length === 6 && stores.length === 1,
    text:
      `open it is ${open}, with ${2 * pits.length} pits and ${2 * stores.length} stores, and ` +
      `stops within ${stop ?? 'more than 10'}° past flat; shut it is ${shut}`,
  };
}

export function* checkHinge(model: Model): Generator<Finding> {
  const hinge = model.half.trimByPlane([-1, 0, 0], -model.hingeWall);
  yield checkSwing(model);
  yield checkHold(model, hinge);
  yield checkSnap(model, hinge);
  yield checkLyingFlat(model);
}
