import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Size } from './sizes.ts';
import { solidOf } from './solid.ts';
import type { Solid } from './solid.ts';
import { decodeStl } from './stl.ts';
import { cachedMesh, MODEL_DIR, runTool } from './tools.ts';

/** Where things are in the model, as `print/sower.scad` reports it. */
interface Landmarks {
  axisHeight: number;
  colourHeight: number;
  hingeZone: number;
  hingeWall: number;
  hingeInnerEdge: number;
  girdleHeight: number;
  magnets: boolean;
}

/** The solids of one size, as OpenSCAD makes them. */
export interface Model extends Landmarks {
  size: Size;
  half: Solid;
  inlay: Solid;
  stone: Solid;
  gem: Solid;
}

const MAIN_FILE = join(MODEL_DIR, 'sower.scad');

function readSources(): string {
  const files = readdirSync(MODEL_DIR).filter((name) => name.endsWith('.scad'));
  return files.map((name) => readFileSync(join(MODEL_DIR, name), 'utf8')).join('\n');
}

/** OpenSCAD ignores a misspelt name, which would cost someone a whole print. */
export function validateSetting(setting: string): void {
  const [, name] = /^(\w+)=(?:true|false|-?\d*\.?\d+|\[[\d., ]+\])$/.exec(setting) ?? [];
  if (name === undefined) {
    throw new Error(
      `--set takes a name and a value, such as hinge_clearance=0.4, not "${setting}".`,
    );
  }
  if (name === 'size' || name === 'part' || !readSources().includes(`\n${name} = `)) {
    throw new Error(`The model has no parameter "${name}" to set. See docs/print.md.`);
  }
}

export function loadModel(size: Size, settings: string[]): Model {
  const definitions = [`size="${size.name}"`, ...settings].flatMap((setting) => ['-D', setting]);
  const openscad = (args: string[]): string =>
    runTool('openscad', ['--hardwarnings', ...definitions, ...args, MAIN_FILE]);

  // The CSG tree takes no time to write and changes only when the part does, so it keys the cache.
  const evaluate = (part: string): string =>
    openscad(['-D', `part="${part}"`, '--export-format', 'csg', '-o', '-']);
  const render = (part: string): Solid => {
    const tree = evaluate(part).replace(/^ECHO.*$/gm, '');
    const path = cachedMesh(tree, (draft) => {
      console.log(`Modelling the ${size.name} ${part}`);
      openscad(['-D', `part="${part}"`, '--export-format', 'binstl', '-o', draft]);
    });
    return solidOf(decodeStl(readFileSync(path)));
  };

  const report = evaluate('gem');
  const [, landmarks] = /^ECHO: landmarks = (.*)$/m.exec(report) ?? [];
  if (landmarks === undefined) {
    throw new Error(`OpenSCAD refused the model: ${/^ERROR.*$/m.exec(report)?.[0] ?? report}`);
  }
  return {
    ...(Object.fromEntries(JSON.parse(landmarks) as [string, unknown][]) as unknown as Landmarks),
    size,
    half: render('half'),
    inlay: render('inlay'),
    stone: render('stone'),
    gem: render('gem'),
  };
}

export const SHUT = 180;

/** Moves a solid from the first half's place to the second's, folded from 0 (open) to `SHUT`. */
export function folded(solid: Solid, { axisHeight }: Model, degrees: number): Solid {
  return solid
    .rotate([0, 0, 180])
    .translate([0, 0, -axisHeight])
    .rotate([0, degrees, 0])
    .translate([0, 0, axisHeight]);
}
