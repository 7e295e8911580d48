// Compiles the app crate for iOS, macOS and Windows from Linux. Linking an app for them takes their
// own SDKs, so this shows that the code builds there, not that it runs.
import { existsSync, mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, output, run, targetDir } from './lib/run.js';
import { ensureSystemPackages } from './lib/system.js';

/** The workspace's `rust-version`, so that this checks the oldest supported compiler too. */
const RUST = '1.94.0';

const workDir = join(targetDir, 'platforms');
// Apple build scripts ask `xcrun` for the SDK unless SDKROOT names a folder. None of them reads it.
const emptySdk = (name: string): string => {
  const folder = join(workDir, `${name}.sdk`);
  mkdirSync(folder, { recursive: true });
  return folder;
};

interface Platform {
  target: string;
  cargo: string[];
  env: () => NodeJS.ProcessEnv;
}

const platforms: Record<string, Platform> = {
  ios: {
    target: 'aarch64-apple-ios',
    cargo: ['build', '--lib'],
    env: () => ({
      SDKROOT: emptySdk('iPhoneOS'),
      CC_aarch64_apple_ios: 'clang',
      AR_aarch64_apple_ios: 'llvm-ar',
    }),
  },
  macos: {
    target: 'aarch64-apple-darwin',
    cargo: ['check'],
    env: () => ({
      SDKROOT: emptySdk('MacOSX'),
      CC_aarch64_apple_darwin: 'clang',
      AR_aarch64_apple_darwin: 'llvm-ar',
    }),
  },
  windows: {
    target: 'x86_64-pc-windows-msvc',
    cargo: ['check'],
    // The resource compiler has its input preprocessed by a C compiler.
    env: () => ({ CC_x86_64_pc_windows_msvc: 'clang' }),
  },
};

/** Installs Rust with each target's standard library, and returns the environment that selects it. */
function ensureToolchain(): NodeJS.ProcessEnv {
  const targets = Object.values(platforms).map(({ target }) => target);
  if (output('micromamba', ['--version']) === null) {
    console.log(`Installing with rustup, if missing: Rust ${RUST} for ${targets.join(', ')}`);
    const install = ['toolchain', 'install', RUST, '--profile', 'minimal', '--no-self-update'];
    run('rustup', [...install, '--target', targets.join(',')]);
    return { RUSTUP_TOOLCHAIN: RUST };
  }
  const prefix = join(workDir, `rust-${RUST}`);
  if (!targets.every((target) => existsSync(join(prefix, 'lib', 'rustlib', target)))) {
    const packages = ['rust', ...targets.map((target) => `rust-std-${target}`)];
    console.log(`Installing with micromamba in ${prefix}: ${packages.join(' ')}`);
    const pinned = packages.map((name) => `${name}=${RUST}`);
    run('micromamba', ['create', '-qy', '-p', prefix, '-c', 'conda-forge', ...pinned]);
  }
  return { PATH: `${join(prefix, 'bin')}${delimiter}${process.env.PATH}` };
}

const asked = process.argv.slice(2);
const known = Object.keys(platforms);
if (asked.some((name) => !known.includes(name))) {
  fail(`Usage: npm run check:platforms -- [${known.join('] [')}]`);
}
if (process.platform !== 'linux') fail('This check cross-compiles from Linux.');

ensureSystemPackages(['build-essential', 'clang', 'llvm'], {
  present: () => ['clang', 'llvm-ar'].every((tool) => output(tool, ['--version']) !== null),
  advice: 'Install clang and LLVM (llvm-ar, llvm-rc), then run this again.',
});
const toolchain = ensureToolchain();

for (const [name, { target, cargo, env }] of Object.entries(platforms)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name}: cargo ${cargo.join(' ')} for ${target}`);
  // One folder for all three, so that they share the build scripts and macros compiled for Linux.
  const where = ['--target', target, '--target-dir', join(workDir, 'build')];
  run('cargo', [...cargo, '--locked', '-p', 'sower', ...where], {
    env: { ...process.env, ...toolchain, IPHONEOS_DEPLOYMENT_TARGET: '15.0', ...env() },
  });
}
console.log('\nCompiled. Nothing was linked into an app or run.');
