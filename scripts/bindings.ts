// `npm run bindings`: writes ui/src/ipc/bindings.ts from the Rust types.
import { run } from './lib/run.js';
import { ensureBuildTools } from './lib/toolchain';

ensureBuildTools();
run('cargo', ['test', '-p', 'sower', '--lib', 'bindings'], {
  env: { ...process.env, UPDATE_BINDINGS: '1' },
});
