// Renders the pictures in docs/print.md: npx tsx scripts/print/pictures.ts
import { join } from 'node:path';
import { root } from '../lib/run.js';
import { fillWithBeads, findHollows } from './hollows.ts';
import { folded, loadModel, SHUT } from './model.ts';
import type { Model } from './model.ts';
import { render } from './povray.ts';
import type { Scene } from './povray.ts';
import { SIZES } from './sizes.ts';
import { Manifold } from './solid.ts';
import type { Solid, Vec3 } from './solid.ts';
import { ensureTools } from './tools.ts';

type Objects = Scene['objects'];

const [TIDE, CREAM, EMBER, GOLD] = ['#1f5f6b', '#e8d9b8', '#cf4f26', '#f2b544'];
const WIDE: Scene['pixels'] = [1200, 620];

function moved(objects: Objects, move: (solid: Solid) => Solid): Objects {
  return objects.map(([colour, solid]) => [colour, move(solid)]);
}

function paintedHalf({ half, inlay, colourHeight }: Model): Objects {
  const [deck, body] = half.splitByPlane([0, 0, 1], colourHeight);
  return [
    [TIDE, body],
    [CREAM, deck],
    [CREAM, inlay],
  ];
}

function board(model: Model, degrees: number): Objects {
  const half = paintedHalf(model);
  return [...half, ...moved(half, (solid) => folded(solid, model, degrees))];
}

function paintedPieces(model: Model, piece: Solid, places: Vec3[]): Objects {
  const [top, bottom] = piece.splitByPlane([0, 0, 1], model.girdleHeight);
  const scatter = (solid: Solid): Solid =>
    Manifold.union(
      places.map((place, i) =>
        solid
          .translate([0, 0, -model.girdleHeight])
          .rotate([i % 3 === 0 ? 180 : 0, 0, i * 137])
          .translate(place),
      ),
    );
  return [
    [EMBER, scatter(top)],
    [GOLD, scatter(bottom)],
  ];
}

function gameInPlay(model: Model): Objects {
  const { pits, stores, deckHeight } = findHollows(model.half);
  const { bead } = model.size;
  const fills = [...pits, ...stores].map((bowl) =>
    fillWithBeads(model.half, bowl, deckHeight, bead),
  );
  // A piece is flatter than the bead that it stands in for.
  const pieces = (counts: number[]): Vec3[] =>
    fills
      .flatMap((fill, i) => fill.slice(0, counts[i]))
      .map(([x, y, z]) => [x, y, z - bead / 2 + model.girdleHeight + 0.5]);
  const right = pieces([5, 7, 0, 6, 4, 6, 13]);
  const left = pieces([6, 2, 7, 5, 6, 7, 10]).map(([x, y, z]): Vec3 => [-x, -y, z]);
  return [...board(model, 0), ...paintedPieces(model, model.gem, [...right, ...left])];
}

function shutBoxes(standard: Model, mini: Model): Objects {
  const spill = (x: number, y: number): Vec3[] =>
    [1, 2, 3, 4, 5, 6].map((i) => {
      const [radius, angle] = [10 * Math.sqrt(i), i * 2.4];
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle), standard.girdleHeight];
    });
  return [
    ...moved(board(standard, SHUT), (solid) => solid.translate([-215, 25, 0])),
    ...moved(board(mini, SHUT), (solid) => solid.translate([40, 30, 0])),
    ...paintedPieces(standard, standard.stone, spill(-20, -80)),
    ...paintedPieces(standard, standard.gem, spill(50, -72)),
  ];
}

function assembly(model: Model): Objects {
  const half = paintedHalf(model);
  return [...half, ...moved(half, (solid) => folded(solid, model, SHUT).translate([0, 0, 26]))];
}

ensureTools(['openscad', 'povray']);
const [standard, mini] = SIZES.map((size) => loadModel(size, [])) as [Model, Model];
const scenes: Record<string, Scene> = {
  open: {
    objects: gameInPlay(standard),
    camera: { from: [110, -400, 720], at: [3, -2, 6], angle: 32 },
    pixels: WIDE,
  },
  shut: {
    objects: shutBoxes(standard, mini),
    camera: { from: [170, -640, 560], at: [0, 5, 18], angle: 32 },
    pixels: WIDE,
  },
  hinge: {
    objects: assembly(standard),
    camera: { from: [-380, -190, 160], at: [42, 0, 42], angle: 31 },
    pixels: [900, 520],
  },
};
for (const [name, scene] of Object.entries(scenes)) {
  render(scene, join(root, 'docs', 'images', `print-${name}.jpg`));
  console.log(`Wrote docs/images/print-${name}.jpg`);
}
