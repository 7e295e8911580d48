// Writes the travel board's files to print/out, and on request checks them.
import { parseArgs } from 'node:util';
import { fail } from './lib/run.js';
import { runChecks } from './print/check.ts';
import { loadModel, validateSetting } from './print/model.ts';
import { writePlates } from './print/plates.ts';
import { SIZES } from './print/sizes.ts';
import { ensureTools } from './print/tools.ts';

const USAGE = `Usage: npm run print -- [options]

Writes 3MF and STL files of the travel board to print/out. See docs/print.md.

  --size standard|mini   make one size only
  --set NAME=VALUE       change a parameter of print/sower.scad; may be repeated
  --check                measure the meshes and slice every file
  --help                 show this`;

function main(): void {
  const { values: options } = parseArgs({
    options: {
      size: { type: 'string' },
      set: { type: 'string', multiple: true, default: [] },
      check: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  if (options.help) {
    console.log(USAGE);
    return;
  }
  const sizes = SIZES.filter(({ name }) => name === (options.size ?? name));
  if (sizes.length === 0) throw new Error(`--size is standard or mini, not "${options.size}".`);
  options.set.forEach(validateSetting);
  ensureTools(['openscad', 'prusa-slicer']);

  let failures = 0;
  for (const size of sizes) {
    const model = loadModel(size, options.set);
    const files = writePlates(model);
    for (const { name } of files) console.log(`Wrote print/out/${name}`);
    if (options.check) failures += runChecks(model, files);
  }
  if (failures > 0) throw new Error(`\nChecks failed: ${failures}.`);
  if (options.check) console.log('\nEvery check passed.');
}

try {
  main();
} catch (error) {
  fail(error instanceof Error ? error.message : String(error));
}
