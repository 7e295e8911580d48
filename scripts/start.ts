// `npm start`: builds the app and opens it. The engine is optimised even in this build.
import { join } from 'node:path';
import { run, targetDir } from './lib/run.js';
import { buildApp } from './lib/toolchain';

buildApp();
run(join(targetDir, 'debug', 'sower'), process.argv.slice(2));
