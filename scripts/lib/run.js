// Plain JavaScript, like everything that set-up needs, because it runs before npm packages exist.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The top of the checkout. */
export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Where cargo puts what it builds. */
export const targetDir = resolve(root, process.env.CARGO_TARGET_DIR ?? 'target');

/**
 * Prints a message and ends the script as failed.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a command from the top of the checkout, and ends the script if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(command, args, options = {}) {
  // On Windows npm and npx are batch files, which only a shell can start.
  const shell = process.platform === 'win32' && ['npm', 'npx'].includes(command);
  const result = spawnSync(command, args, { cwd: root, stdio: 'inherit', shell, ...options });
  if (result.error) fail(`Could not run ${command}: ${result.error.message}`);
  if (result.status !== 0) fail(`Failed: ${command} ${args.join(' ')}`);
}

/**
 * What a command prints, or null if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 * @returns {string | null}
 */
export function output(command, args) {
  const result = spawnSync(command, args, { cwd: root, encoding: 'utf8' });
  return result.status === 0 ? result.stdout.trim() : null;
}
