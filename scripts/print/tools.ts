import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { output, root, targetDir } from '../lib/run.js';
import { ensureSystemPackages } from '../lib/system.js';

export const MODEL_DIR = join(root, 'print');
export const OUT_DIR = join(MODEL_DIR, 'out');
/** Cached meshes and scratch files. */
export const WORK_DIR = join(targetDir, 'print');

/** Each program's Debian package has the program's name. */
export function ensureTools(programs: string[]): void {
  ensureSystemPackages(programs, {
    present: () => programs.every((program) => output(program, ['--help']) !== null),
    advice: `Install these programs and put them on the PATH: ${programs.join(', ')}.`,
  });
}

/** Returns all that the program printed, or throws with its reason for failing. */
export function runTool(program: string, args: string[]): string {
  const { error, status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8' });
  if (error) throw new Error(`Could not run ${program}: ${error.message}`);
  const printed = stdout + stderr;
  if (status !== 0) {
    const reasons = printed.match(/^ERROR.*$/gm) ?? printed.trim().split('\n').slice(-8);
    throw new Error(`${program} failed:\n${reasons.join('\n')}`);
  }
  return printed;
}

/** The path of a mesh that depends only on `source`. `make` runs unless it was made before. */
export function cachedMesh(source: string, make: (path: string) => void): string {
  const key = createHash('sha256').update(source).digest('hex').slice(0, 24);
  const path = join(WORK_DIR, `${key}.stl`);
  if (!existsSync(path)) {
    mkdirSync(WORK_DIR, { recursive: true });
    // An interrupted run must not leave half a file under the final name.
    const draft = join(WORK_DIR, `${key}.draft.stl`);
    make(draft);
    renameSync(draft, path);
  }
  return path;
}
