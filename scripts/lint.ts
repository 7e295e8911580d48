// `npm run lint`: formatting, linters and the type checker.
import { run } from './lib/run.js';
import { buildUi, ensureBuildTools } from './lib/toolchain';

ensureBuildTools();
run('cargo', ['fmt', '--all', '--check']);
run('npx', ['prettier', '--check', '.']);
run('npx', ['eslint', '--max-warnings', '0', '.']);
run('npx', ['svelte-check', '--tsconfig', 'tsconfig.json', '--fail-on-warnings']);
buildUi();
for (const crate of ['sower-core', 'sower']) {
  run('cargo', [
    'clippy',
    '--locked',
    '-p',
    crate,
    '--all-targets',
    '--all-features',
    '--',
    '-D',
    'warnings',
  ]);
}
