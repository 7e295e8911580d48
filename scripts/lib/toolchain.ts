import { fail, output, run } from './run.js';
import { ensureSystemPackages } from './system.js';

/** Every crate with every feature. Commands that all say this share one build of each. */
export const WORKSPACE = ['--locked', '--workspace', '--all-features'];

const BUILD_PACKAGES = ['build-essential', 'pkg-config', 'libwebkit2gtk-4.1-dev', 'librsvg2-dev'];

const ELSEWHERE: Partial<Record<NodeJS.Platform, { present: () => boolean; advice: string }>> = {
  darwin: {
    present: () => output('xcode-select', ['-p']) !== null,
    advice: 'Install Apple’s command line tools: xcode-select --install',
  },
  win32: {
    present: () => {
      const vswhere = `${process.env['ProgramFiles(x86)']}\\Microsoft Visual Studio\\Installer\\vswhere.exe`;
      return Boolean(output(vswhere, ['-products', '*', '-property', 'installationPath']));
    },
    advice:
      'Install the Visual Studio Build Tools with "Desktop development with C++", and the WebView2 runtime if Windows lacks it.',
  },
};

const OTHER_LINUX = {
  present: () => output('pkg-config', ['--exists', 'webkit2gtk-4.1']) !== null,
  advice: [
    'Install a C compiler, pkg-config, and the development files of WebKitGTK 4.1 and librsvg:',
    '  Fedora: sudo dnf install gcc pkgconf webkit2gtk4.1-devel librsvg2-devel',
    '  Arch:   sudo pacman -S --needed base-devel webkit2gtk-4.1 librsvg',
  ].join('\n'),
};

/** Installs, or names, what it takes to compile the app. */
export function ensureBuildTools(): void {
  if (output('cargo', ['--version']) === null)
    fail('Install Rust 1.94 or later: https://rustup.rs');
  ensureSystemPackages(BUILD_PACKAGES, ELSEWHERE[process.platform] ?? OTHER_LINUX);
}

/** Installs, or names, what it takes to drive the app on a virtual display. */
export function ensureDriver(): void {
  const packages = [
    'webkit2gtk-driver',
    'xvfb',
    'xauth',
    'dbus',
    'dbus-x11',
    'at-spi2-core',
    'fonts-dejavu-core',
  ];
  ensureSystemPackages(packages, {
    present: () =>
      ['WebKitWebDriver', 'Xvfb', 'dbus-daemon'].every((tool) => output('which', [tool])),
    advice:
      'The end-to-end tests need Linux with WebKitWebDriver, Xvfb, dbus-daemon and at-spi2-core.',
  });
}

/** The browser for the page's tests: the one that SOWER_CHROMIUM names, or one on the PATH. */
export function findChromium(): string | undefined {
  // The first has no browser around the page, which saves a fifth of the time.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  return process.env.SOWER_CHROMIUM ?? names.flatMap((name) => output('which', [name]) ?? [])[0];
}

export function ensureChromium(): void {
  if (findChromium()) return;
  ensureSystemPackages(['chromium-headless-shell'], {
    present: () => false,
    advice: 'The page’s tests need Chromium or Chrome, on the PATH or named in SOWER_CHROMIUM.',
  });
}

let isUiBuilt = false;

/** Builds it only once, because cargo compiles the shell again whenever it has been written. */
export function buildUi(): void {
  if (!isUiBuilt) run('npx', ['vite', 'build', 'ui', '--logLevel', 'warn']);
  isUiBuilt = true;
}

/** Builds the app with its UI inside. */
export function buildApp(): void {
  ensureBuildTools();
  buildUi();
  run('cargo', ['build', '--locked', '-p', 'sower']);
}

/** Builds the app and its headless host from the same libraries as the Rust tests. */
export function buildHosts(): void {
  ensureBuildTools();
  buildUi();
  const hosts = ['--bin', 'sower', '--example', 'headless'];
  run('cargo', ['build', '--profile', 'test', ...WORKSPACE, ...hosts]);
}
