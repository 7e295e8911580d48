import { fillWithBeads, findHollows } from '../hollows.ts';
import type { Hollows } from '../hollows.ts';
import { folded, SHUT } from '../model.ts';
import type { Model } from '../model.ts';
import { PIECES_IN_A_SET } from '../sizes.ts';
import { centreOf, CrossSection, extentOf, holesIn, Manifold, meshOf, overlaps } from '../solid.ts';
import type { Section, Solid, Vec3 } from '../solid.ts';
import { mm } from './finding.ts';
import type { Finding } from './finding.ts';

const PIT_HOLDS = 12;
const STORE_HOLDS = 45;
const FINGERTIP_RADIUS = 9;

/** The diameter of the smallest ball about a point on the piece's axis that holds the piece. */
function ballAround(piece: Solid): number {
  const { vertices } = meshOf(piece);
  const radii = Array.from({ length: 101 }, (_, step) => {
    const centre = (extentOf(piece)[2] * step) / 100;
    return Math.max(...vertices.map(([x, y, z]) => Math.hypot(x, y, z - centre)));
  });
  return 2 * Math.min(...radii);
}

/** The area that a fingertip cannot reach in upright cuts through the middle of a bowl. */
function areaOutOfReach(half: Solid, opening: Section, deck: number): number {
  const [x, y] = centreOf(opening);
  const space = opening
    .offset(0.5)
    .extrude(2 * deck)
    .subtract(half)
    .translate([-x, -y, 0]);
  const belowLip = CrossSection.square([1000, deck - 3]).translate([-500, 1]);
  const areas = [0, 45, 90].map((turn) => {
    const cut = space.rotate([0, 0, turn]).rotate([-90, 0, 0]).slice(0.01);
    const reached = cut
      .offset(-FINGERTIP_RADIUS, 'Round', 2, 64)
      .offset(FINGERTIP_RADIUS + 0.1, 'Round', 2, 64);
    return cut.subtract(reached).intersect(belowLip).area();
  });
  return Math.max(...areas);
}

/** The two decks must meet all the way round every bowl, too closely for a piece to slip out. */
function checkSeal(model: Model, lid: Solid, { deckHeight, pits, stores }: Hollows): Finding {
  const lidDeck = lid.trimByPlane([1, 0, 0], model.hingeZone).boundingBox().min[2];
  const contact = model.half.slice(deckHeight - 0.05).intersect(lid.slice(lidDeck + 0.05));
  const enclosed = CrossSection.union(holesIn(contact));
  const bowls = [...pits, ...stores];
  const sealed = bowls.filter((bowl) => bowl.subtract(enclosed).area() < 0.01);
  const gap = lidDeck - deckHeight;
  return {
    passed: sealed.length === bowls.length && gap < extentOf(model.stone)[2] / 4,
    text: `shut, the decks close round ${sealed.length} of ${bowls.length} bowls with a gap of ${mm(gap)}`,
  };
}

export function* checkCapacity(model: Model): Generator<Finding> {
  const { half, size } = model;
  const hollows = findHollows(half);
  const { deckHeight, pits, stores } = hollows;
  const fill = (opening: Section): Vec3[] => fillWithBeads(half, opening, deckHeight, size.bead);
  const [inPits, inStores] = [pits.map(fill), stores.map(fill)];

  for (const [name, fills, wanted] of [
    ['pit', inPits, PIT_HOLDS],
    ['store', inStores, STORE_HOLDS],
  ] as const) {
    const fewest = Math.min(...fills.map((beads) => beads.length));
    yield {
      passed: fills.length > 0 && fewest >= wanted,
      text: `a ${name} holds ${fewest} beads of ${mm(size.bead)} under its rim, and must hold ${wanted}`,
    };
  }

  // The meshes have the last word on whether the beads really fit where they were dropped.
  const ball = Manifold.sphere(size.bead / 2, 16);
  const centres = [...inPits, ...inStores].flat();
  const beads = Manifold.union(centres.map((centre) => ball.translate(centre)));
  const lid = folded(half, model, SHUT);
  const clear = !overlaps(beads, half) && !overlaps(beads, lid);
  const apart = beads.volume() > (centres.length - 0.001) * ball.volume();
  yield {
    passed: clear && apart && centres.length >= PIECES_IN_A_SET,
    text:
      clear && apart
        ? `the box shuts on ${centres.length} beads in one half, and must on ${PIECES_IN_A_SET}`
        : 'the beads overlap the box or each other',
  };
  yield checkSeal(model, lid, hollows);

  for (const name of ['stone', 'gem'] as const) {
    const diameter = ballAround(model[name]);
    yield {
      passed: diameter <= size.bead,
      text: `a ${name} takes the room of a bead of ${mm(diameter)}`,
    };
  }

  const missed = Math.max(
    ...[...pits, ...stores].map((opening) => areaOutOfReach(half, opening, deckHeight)),
  );
  yield {
    passed: missed < 0.5,
    text: `a fingertip of ${mm(2 * FINGERTIP_RADIUS)} misses ${missed.toFixed(1)} mm² of a bowl's profile`,
  };
}
