import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fail, root, run, targetDir } from './run.js';

/** Where the finished installers of every system are put. */
export const installersDir = join(targetDir, 'installers');

/** Runs the Tauri CLI, with `settings` added to its environment. */
export function tauri(args: string[], settings: NodeJS.ProcessEnv = {}): void {
  // CI passes a missing secret as an empty variable, which Tauri would take for a certificate.
  const env = Object.entries({ ...process.env, ...settings }).filter(
    ([name, value]) => value !== '' || !/^(APPLE|IOS)_/.test(name),
  );
  // Not through npx, whose shell on Windows would mangle an argument that holds JSON.
  const cli = join(root, 'node_modules/@tauri-apps/cli/tauri.js');
  run(process.execPath, [cli, ...args], { env: Object.fromEntries(env) });
}

/** The one entry of `folder` whose name ends with `suffix`. */
export function onlyFile(folder: string, suffix: string): string {
  const [name, ...others] = readdirSync(folder).filter((name) => name.endsWith(suffix));
  if (name === undefined || others.length > 0) fail(`Expected one ${suffix} file in ${folder}`);
  return join(folder, name);
}

export function clearInstallers(): void {
  rmSync(installersDir, { recursive: true, force: true });
  mkdirSync(installersDir, { recursive: true });
}

/** Says where an installer is, and ends the script if it is larger than it may be. */
export function reportInstaller(path: string, maxMegabytes = Infinity): void {
  const megabytes = statSync(path).size / 1e6;
  console.log(`${path} (${megabytes.toFixed(1)} MB)`);
  if (megabytes >= maxMegabytes) fail(`${basename(path)} must stay under ${maxMegabytes} MB.`);
}
