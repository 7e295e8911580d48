// `npm run starts [-- GAME... --seeds N]`: deals the fair starts again.
import { fail, output, run } from './lib/run.js';

if (output('cargo', ['--version']) === null) fail('Install Rust: https://rustup.rs');
const workshop = [
  '--release',
  '-p',
  'sower-core',
  '--features',
  'workshop',
  '--example',
  'workshop',
];
run('cargo', ['run', ...workshop, '--', 'starts', ...process.argv.slice(2)]);
