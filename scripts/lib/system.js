import { fail, output, run } from './run.js';

/** Whether packages can be installed with apt, as on Debian and Ubuntu. */
export const hasApt = process.platform === 'linux' && output('apt-get', ['--version']) !== null;

/**
 * Runs a command as root, through sudo if need be.
 * @param {string[]} command
 * @returns {void}
 */
export function runAsRoot(command) {
  const args = ['DEBIAN_FRONTEND=noninteractive', ...command];
  if (process.getuid?.() === 0) run('env', args);
  else run('sudo', ['env', ...args]);
}

/**
 * Installs the Debian packages that are missing, saying which. On another system it ends the script
 * with `elsewhere.advice` unless `elsewhere.present()` finds what is needed.
 * @param {string[]} packages
 * @param {{ present: () => boolean, advice: string }} elsewhere
 * @returns {void}
 */
export function ensureSystemPackages(packages, elsewhere) {
  if (!hasApt) {
    if (!elsewhere.present()) fail(elsewhere.advice);
    return;
  }
  const missing = packages.filter(
    (name) => output('dpkg-query', ['-W', '-f=${db:Status-Status}', name]) !== 'installed',
  );
  if (missing.length === 0) return;
  console.log(`Installing with apt-get: ${missing.join(' ')}`);
  runAsRoot(['apt-get', 'update', '-qq']);
  const options = ['-y', '-qq', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=300'];
  runAsRoot(['apt-get', 'install', ...options, ...missing]);
}
