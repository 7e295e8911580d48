// `npm run bench -- --app`: the release build beside an empty Tauri page, in one run.
// `npm run bench -- --app PART...` runs only the parts that are named.
// `--beside PATH` also measures another build, such as the last release, turn about with this one.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import type { App } from '../../tests/e2e/harness/app';
import { Desktop } from '../../tests/e2e/harness/desktop';
import { WindowApp } from '../../tests/e2e/harness/window';
import { languages } from '../../ui/build/catalogue';
import { fail, root, run, targetDir } from '../lib/run.js';
import {
  buildHosts,
  buildUi,
  ensureBuildTools,
  ensureChromium,
  ensureDriver,
} from '../lib/toolchain';
import { firstPaint, frameGaps, framesToFeedback, playOneGame } from './probes';
import { renderingWhileSowing } from './rendering';
import { compare, median, percentile, report } from './report';
import { cpuMs, memoryMb, startedAt } from './usage';

const SOWER = join(targetDir, 'release', 'sower');
const EMPTY = join(targetDir, 'release', 'empty-page');
/** The most that Sower may be of the empty page, and then the limits that stand alone. */
const TARGETS = {
  launch: 1.2,
  memoryAtRest: 1.45,
  memoryInPlay: 1.6,
  frame: 1.5,
  growthPercent: 3,
  cpuPercent: 1,
  bundleKb: 400,
};
/** The most that any figure may be of the other build's. */
const MOST_OF_OTHER = 1.05;
/** How often each of two builds is measured, since one reading cannot show so small a difference. */
const TURNS = 3;
const LAUNCHES = 21;
const GAMES = 100;
/** Memory is read after every game, and summed up for so many. */
const STRETCH = 20;
const REST_MS = 10_000;
/** All 84 seeds are on the board, and 83 of them are sown in one move. */
const FULL_HAND = { start: '83-0-0-0-0-0-1-0-0-0-0-0-0-0-S' };
/** The same with Togyzqumalaq's 162. */
const FULLEST_HAND = {
  variant: 'togyzqumalaq',
  start: '161-0-0-0-0-0-0-0-0-1-0-0-0-0-0-0-0-0-0-0-S',
} as const;

interface Bench {
  desktop: Desktop;
  /** The build to measure beside this one, if any. */
  other?: string;
}

/** The readings of this build, and those of the other if there is one. */
type Readings<T> = [sower: T[], other?: T[]];

/** Sets a figure of this build against the other's, if there is one. */
function compareBuilds<T>(
  [sower, other]: Readings<T>,
  figureOf: (readings: T[]) => number,
  unit: string,
): void {
  if (other)
    compare('  beside the other build', [figureOf(sower), figureOf(other)], unit, MOST_OF_OTHER);
}

async function launchTimes({ desktop, other }: Bench): Promise<void> {
  const builds = [EMPTY, SOWER, ...(other ? [other] : [])];
  const times = builds.map((): number[] => []);
  // The first launch shows a newcomer's question in place of the menu, and is not counted.
  for (let launch = 0; launch <= LAUNCHES; launch++) {
    for (const [index, binary] of builds.entries()) {
      // An earlier release could not read a later one's saves.
      const env = { XDG_DATA_HOME: join(desktop.home, `data-${index}`) };
      const app = await WindowApp.launch(desktop, binary, [], env);
      if (launch > 0) times[index]?.push((await firstPaint(app)) - startedAt(app));
      await app.kill();
    }
  }
  const [empty = [], sower = [], others] = times;
  compare(`Launch, median of ${LAUNCHES}`, [median(sower), median(empty)], 'ms', TARGETS.launch);
  compareBuilds([sower, others], median, 'ms');
}

async function atRest(app: WindowApp): Promise<{ memory: number; cpu: number }> {
  await sleep(REST_MS / 2);
  const before = cpuMs(app);
  await sleep(REST_MS);
  return { memory: memoryMb(app), cpu: (100 * (cpuMs(app) - before)) / REST_MS };
}

/** Measures a fresh launch with no saves, and ends it, since two apps would share their memory. */
async function using<T>(
  desktop: Desktop,
  binary: string,
  measure: (app: WindowApp) => Promise<T>,
): Promise<T> {
  desktop.forgetSaves();
  const app = await WindowApp.launch(desktop, binary);
  return measure(app).finally(() => app.kill());
}

/** Measures this build once, or else it and the other turn about. Each has played a move. */
async function inTurn<T>(
  { desktop, other }: Bench,
  measure: (app: WindowApp) => Promise<T>,
  turns = TURNS,
): Promise<Readings<T>> {
  const read = (binary: string): Promise<T> =>
    using(desktop, binary, async (app) => {
      await afterMountainsMove(app);
      return measure(app);
    });
  if (!other) return [[await read(SOWER)]];
  const readings: [T[], T[]] = [[], []];
  for (let turn = 0; turn < turns; turn++) {
    readings[0].push(await read(SOWER));
    readings[1].push(await read(other));
  }
  return readings;
}

/** Mountain moves first, so that the engine has its memory and the sound has started. */
async function afterMountainsMove(app: App): Promise<void> {
  const opponent = { kind: 'machine', level: 'mountain', person: 'tide' };
  await app.invoke('new_game', { choice: { variant: 'storehouse', houseRule: null, opponent } });
  await app.open({ screen: 'game' });
  await app.atRest();
}

async function rest(bench: Bench): Promise<void> {
  const empty = await using(bench.desktop, EMPTY, atRest);
  const readings = await inTurn(bench, atRest);
  const memoryOf = (all: (typeof empty)[]): number => median(all.map(({ memory }) => memory));
  compare('Memory at rest', [memoryOf(readings[0]), empty.memory], 'MB', TARGETS.memoryAtRest);
  compareBuilds(readings, memoryOf, 'MB');
  const cpu = median(readings[0].map(({ cpu }) => cpu));
  report('CPU at rest', `${cpu.toFixed(1)}% against ${empty.cpu.toFixed(1)}%`, {
    text: `under ${TARGETS.cpuPercent}%`,
    met: cpu < TARGETS.cpuPercent,
  });
}

async function frames(bench: Bench): Promise<void> {
  const empty = await using(bench.desktop, EMPTY, (page) => frameGaps(page, false));
  const readings = await inTurn(bench, async (app) => {
    await app.sit(FULL_HAND);
    return { feedback: await framesToFeedback(app), gaps: await frameGaps(app, true) };
  });
  const [sower] = readings;
  const frame = Math.max(...sower.map(({ feedback }) => feedback));
  report('Press to feedback', `frame ${frame}`, { text: 'the next frame', met: frame === 1 });
  const gapAt = (share: number) => (all: typeof sower) =>
    percentile(
      all.flatMap(({ gaps }) => gaps),
      share,
    );
  const [middle, slow] = [gapAt(0.5), gapAt(0.95)];
  report('Median frame', `${middle(sower).toFixed(0)} ms against ${median(empty).toFixed(0)} ms`);
  compareBuilds(readings, middle, 'ms');
  compare('95th-percentile frame', [slow(sower), percentile(empty, 0.95)], 'ms', TARGETS.frame);
  compareBuilds(readings, slow, 'ms');

  const fullest = await using(bench.desktop, SOWER, async (app) => {
    await app.sit(FULLEST_HAND);
    return frameGaps(app, true);
  });
  const slowest: [number, number] = [percentile(fullest, 0.95), percentile(empty, 0.95)];
  compare('  and sowing 162 seeds', slowest, 'ms', TARGETS.frame);
}

/** The memory after each game. */
async function playGames(app: WindowApp): Promise<number[]> {
  await app.configure({ speed: 'instant' });
  await app.sit({});
  const megabytes: number[] = [];
  while (megabytes.length < GAMES) {
    await playOneGame(app);
    megabytes.push(memoryMb(app));
  }
  return megabytes;
}

async function games(bench: Bench): Promise<void> {
  const empty = await using(bench.desktop, EMPTY, atRest);
  const readings = await inTurn(bench, playGames, 1);
  const sower = readings[0].flat();
  for (let game = 0; game < GAMES; game += STRETCH)
    report(
      `Memory, games ${game + 1} to ${game + STRETCH}`,
      summary(sower.slice(game, game + STRETCH)),
    );
  const most = Math.max(...sower);
  compare(`Most memory in ${GAMES} games`, [most, empty.memory], 'MB', TARGETS.memoryInPlay);
  compareBuilds(readings, (all) => Math.max(...all.flat()), 'MB');
  const growth = 100 * (median(sower.slice(-STRETCH)) / median(sower.slice(0, STRETCH)) - 1);
  report('Growth of the median', `${growth.toFixed(1)}%`, {
    text: `flat, within ${TARGETS.growthPercent}%`,
    met: growth <= TARGETS.growthPercent,
  });
}

const summary = (megabytes: number[]): string =>
  `median ${median(megabytes).toFixed(0)} MB, most ${Math.max(...megabytes).toFixed(0)} MB`;

async function painting(): Promise<void> {
  const { layouts, woodPaints } = await renderingWhileSowing(FULL_HAND);
  report('While sowing, in Chromium', `${layouts} layouts, ${woodPaints} paints of the wood`, {
    text: 'none',
    met: layouts + woodPaints === 0,
  });
}

/** All of it with the largest language, which is more than any one game loads. */
function bundle(): void {
  const files = readdirSync(join(root, 'ui/dist'), { recursive: true, withFileTypes: true });
  const bytesOf = (language: string | undefined): number =>
    files
      .filter((entry) => entry.isFile())
      .filter(({ name }) => languages().find((tag) => name.startsWith(`${tag}-`)) === language)
      .map(({ parentPath, name }) => gzipSync(readFileSync(join(parentPath, name))).length)
      .reduce((sum, size) => sum + size);
  const kilobytes = (bytesOf(undefined) + Math.max(...languages().map(bytesOf))) / 1000;
  report('UI in one language, gzipped', `${kilobytes.toFixed(0)} kB`, {
    text: `under ${TARGETS.bundleKb} kB`,
    met: kilobytes < TARGETS.bundleKb,
  });
}

const PARTS: Record<string, (bench: Bench) => Promise<void> | void> = {
  bundle,
  launch: launchTimes,
  rest,
  frames,
  painting,
  games,
};

/** Runs the parts that are named, or else all, on what was last built. */
export async function measureApp(names: string[], other?: string): Promise<void> {
  const desktop = await Desktop.start();
  try {
    for (const [name, part] of Object.entries(PARTS))
      if (names.length === 0 || names.includes(name)) await part({ desktop, other });
  } finally {
    await desktop.stop();
  }
}

export async function benchApp(args: string[]): Promise<void> {
  const { values, positionals: names } = parseArgs({
    args,
    options: { beside: { type: 'string' }, help: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (values.help || names.some((name) => !Object.hasOwn(PARTS, name))) {
    console.log(`npm run bench -- --app [${Object.keys(PARTS).join('] [')}] [--beside PATH]`);
    process.exit(values.help ? 0 : 2);
  }
  if (values.beside && !existsSync(values.beside)) fail(`There is no ${values.beside}.`);
  ensureBuildTools();
  ensureDriver();
  buildUi();
  if (names.length === 0 || names.includes('painting')) {
    ensureChromium();
    buildHosts();
  }
  run('cargo', ['build', '--locked', '--release', '-p', 'sower', '--features', 'bench']);
  await measureApp(names, values.beside);
}
