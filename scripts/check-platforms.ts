// From Linux, compiles the shell for iOS, macOS and Windows, and runs the tests that need no
// window on AArch64 under qemu and as Windows programs under Wine. See docs/release.md.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fail, output, run } from './lib/run.js';
import { ensureSystemPackages } from './lib/system.js';
import { buildDir, ensureRust, workDir } from './platforms/rust';
import { prepareWine, WINE_PACKAGES } from './platforms/wine';

// Apple build scripts ask `xcrun` for the SDK unless SDKROOT names a folder. None of them reads it.
const emptySdk = (name: string): string => {
  const folder = join(workDir, `${name}.sdk`);
  mkdirSync(folder, { recursive: true });
  return folder;
};

interface Check {
  target: string;
  /** Debian's packages, each with a program that shows it is there on another system. */
  packages: Record<string, string | null>;
  /** Each is what follows `cargo`. */
  commands: string[];
  env: () => NodeJS.ProcessEnv;
  shows: string;
}

const LLVM = { clang: 'clang', llvm: 'llvm-ar' };

const CHECKS: Record<string, Check> = {
  ios: {
    target: 'aarch64-apple-ios',
    packages: LLVM,
    commands: ['build -p sower --lib'],
    env: () => ({
      SDKROOT: emptySdk('iPhoneOS'),
      CC_aarch64_apple_ios: 'clang',
      AR_aarch64_apple_ios: 'llvm-ar',
    }),
    shows: 'compiled as a static library; not linked into an app, and not run',
  },
  macos: {
    target: 'aarch64-apple-darwin',
    packages: LLVM,
    commands: ['check -p sower'],
    env: () => ({
      SDKROOT: emptySdk('MacOSX'),
      CC_aarch64_apple_darwin: 'clang',
      AR_aarch64_apple_darwin: 'llvm-ar',
    }),
    shows: 'type-checked; not linked, and not run',
  },
  windows: {
    target: 'x86_64-pc-windows-msvc',
    packages: LLVM,
    commands: ['check -p sower'],
    // The resource compiler has its input preprocessed by a C compiler.
    env: () => ({ CC_x86_64_pc_windows_msvc: 'clang' }),
    shows: 'type-checked for MSVC; not linked, and not run',
  },
  arm: {
    target: 'aarch64-unknown-linux-gnu',
    packages: {
      'gcc-aarch64-linux-gnu': 'aarch64-linux-gnu-gcc',
      'libc6-dev-arm64-cross': null,
      'qemu-user': 'qemu-aarch64',
    },
    // Not the command line's tests: a program under qemu cannot start another.
    commands: ['test -p sower-core --lib --test library'],
    env: () => ({
      CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER: 'aarch64-linux-gnu-gcc',
      // A plain ARMv8, which is quicker to imitate than qemu's default with every extension.
      QEMU_CPU: 'cortex-a72',
      CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER: 'qemu-aarch64 -L /usr/aarch64-linux-gnu',
    }),
    shows: "the tests of the core's library passed on AArch64 Linux, under qemu",
  },
  wine: {
    target: 'x86_64-pc-windows-gnu',
    packages: WINE_PACKAGES,
    commands: ['test --workspace --tests --no-fail-fast'],
    env: prepareWine,
    shows: "every crate's tests passed under Wine; no window was opened",
  },
};

const asked = process.argv.slice(2);
const known = Object.keys(CHECKS);
if (asked.some((name) => !known.includes(name))) {
  fail(`Usage: npm run check:platforms -- [${known.join('] [')}]`);
}
if (process.platform !== 'linux') fail('This check cross-compiles from Linux.');
const chosen = Object.entries(CHECKS).filter(([name]) => !asked.length || asked.includes(name));

const packages = Object.fromEntries(chosen.flatMap(([, check]) => Object.entries(check.packages)));
const programs = Object.values(packages).filter((program) => program !== null);
ensureSystemPackages(['build-essential', ...Object.keys(packages)], {
  present: () => programs.every((program) => output('which', [program]) !== null),
  advice: `Install these programs, then run this again: ${programs.join(', ')}.`,
});
const rust = ensureRust(Object.values(CHECKS).map(({ target }) => target));

for (const [name, { target, commands, env }] of chosen) {
  const settings = { ...process.env, ...rust.env, IPHONEOS_DEPLOYMENT_TARGET: '15.0', ...env() };
  const where = ['--target', target, '--target-dir', buildDir];
  for (const command of commands) {
    console.log(`\n${name}: cargo ${command}, for ${target}`);
    const [verb = '', ...rest] = command.split(' ');
    run('cargo', [verb, '--locked', ...rust.flags(target), ...where, ...rest], { env: settings });
  }
}
console.log();
for (const [name, { shows }] of chosen) console.log(`${name}: ${shows}.`);
