// The entry point of every npm task: installs the npm packages, then runs scripts/NAME.ts.
import { ensureNpmPackages } from './lib/packages.js';

ensureNpmPackages();
const [name] = process.argv.splice(2, 1);
const { register } = await import('tsx/esm/api');
register();
await import(`./${name}.ts`);
