// `npm run bindings`: writes ui/src/ipc/bindings.ts from the Rust types.
import { run } from './lib/run.js';
import { ensureBuildTools, WORKSPACE } from './lib/toolchain';

ensureBuildTools();
run('cargo', ['test', ...WORKSPACE, '--lib', 'bindings'], {
  env: { ...process.env, UPDATE_BINDINGS: '1' },
});
