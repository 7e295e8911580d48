// `npm run puzzles [-- GAME... --seed N]`: mines the built-in puzzles again from self-play.
import { fail, output, run } from './lib/run.js';

if (output('cargo', ['--version']) === null) fail('Install Rust: https://rustup.rs');
const example = ['-p', 'sower-core', '--example', 'mine-puzzles'];
run('cargo', ['run', ...example, '--', ...process.argv.slice(2)]);
