// `npm run test:installed [-- FILTER...]`: builds the Linux packages, then tests the installed app.
// It installs and removes a system package, which is why `npm test` leaves it out.
import { fail, output, run } from './lib/run.js';
import { ensureSystemPackages, hasApt } from './lib/system.js';
import { ensureDriver } from './lib/toolchain';

const advice = 'These tests install a .deb, so they need Debian or Ubuntu.';
if (!hasApt) fail(advice);
if (output('dpkg-query', ['-W', '-f=${db:Status-Status}', 'sower']) === 'installed') {
  fail('These tests would remove the Sower you have installed. Remove it first; your saves stay.');
}

ensureDriver();
const inspectors = ['appstream', 'desktop-file-utils', 'libglib2.0-bin', 'rpm', 'strace'];
const desktops = ['gir1.2-gtk-3.0', 'openbox', 'python3-gi', 'weston', 'xdotool'];
ensureSystemPackages([...inspectors, ...desktops], { present: () => false, advice });

run('npm', ['run', 'bundle']);
const filters = process.argv.slice(2);
run('npx', ['vitest', 'run', '--config', 'tests/installed/vitest.config.ts', ...filters]);
