// `npm run bench -- --app`: the release build beside an empty Tauri page, in one run.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { App } from '../../tests/e2e/harness/app';
import { Desktop } from '../../tests/e2e/harness/desktop';
import { root, run, targetDir } from '../lib/run.js';
import { buildUi, ensureBuildTools, ensureDriver } from '../lib/toolchain';
import { firstPaint, frameGaps, framesToFeedback, playOneGame } from './probes';
import { renderingWhileSowing } from './rendering';
import { cpuMs, memoryMb, startedAt } from './usage';

const SOWER = join(targetDir, 'release', 'sower');
const EMPTY = join(targetDir, 'release', 'empty-page');
const LAUNCHES = 21;
const GAMES = 100;
const REST_MS = 10_000;
/** All 84 seeds are on the board, and 83 of them are sown in one move. */
const FULL_HAND = { start: '83-0-0-0-0-0-1-0-0-0-0-0-0-0-S' };

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? NaN;
}

function report(what: string, figure: string): void {
  console.log(`${what.padEnd(34)}${figure}`);
}

function compare(what: string, sower: number, empty: number, unit: string): void {
  report(
    what,
    `${sower.toFixed(0)} ${unit} against ${empty.toFixed(0)} ${unit}: ${(sower / empty).toFixed(2)}x`,
  );
}

async function launchTimes(desktop: Desktop): Promise<void> {
  const times = new Map<string, number[]>([
    [SOWER, []],
    [EMPTY, []],
  ]);
  for (let launch = 0; launch < LAUNCHES; launch++) {
    for (const [binary, taken] of times) {
      const app = await App.launch(desktop, binary);
      taken.push((await firstPaint(app)) - startedAt(app));
      await app.kill();
    }
  }
  const [sower = NaN, empty = NaN] = [...times.values()].map((taken) => percentile(taken, 0.5));
  compare(`Launch, median of ${LAUNCHES}`, sower, empty, 'ms');
}

async function atRest(app: App): Promise<{ memory: number; cpu: number }> {
  await sleep(REST_MS / 2);
  const before = cpuMs(app);
  await sleep(REST_MS);
  return { memory: memoryMb(app), cpu: (100 * (cpuMs(app) - before)) / REST_MS };
}

async function onTheBoard(desktop: Desktop): Promise<void> {
  const page = await App.launch(desktop, EMPTY);
  const empty = { ...(await atRest(page)), frames: await frameGaps(page, false) };
  await page.kill();

  // Mountain moves first, so that the engine has its memory and the sound has started.
  const app = await App.launch(desktop, SOWER);
  const opponent = { kind: 'machine', level: 'mountain', person: 'tide' };
  await app.invoke('new_game', { choice: { variant: 'storehouse', houseRule: null, opponent } });
  await app.open({ screen: 'game' });
  await app.atRest();
  const { memory, cpu } = await atRest(app);
  compare('Memory at rest', memory, empty.memory, 'MB');
  report('CPU at rest', `${cpu.toFixed(1)}% against ${empty.cpu.toFixed(1)}%`);

  await app.sit(FULL_HAND);
  report('Press to feedback', `frame ${await framesToFeedback(app)}`);
  compare(
    '95th-percentile frame',
    percentile(await frameGaps(app, true), 0.95),
    percentile(empty.frames, 0.95),
    'ms',
  );

  await app.configure({ speed: 'instant' });
  await app.sit({});
  const readings = [];
  for (let game = 1; game <= GAMES; game++) {
    await playOneGame(app);
    if (game % 20 === 0) readings.push(memoryMb(app).toFixed(0));
  }
  report(`Memory every 20 of ${GAMES} games`, `${readings.join(', ')} MB`);

  await app.configure({ speed: 'relaxed' });
  await app.sit(FULL_HAND);
  const { layouts, woodPaints } = await renderingWhileSowing(app);
  report('While sowing, in Chromium', `${layouts} layouts, ${woodPaints} paints of the wood`);
}

function bundleSize(): void {
  const files = readdirSync(join(root, 'ui/dist'), { recursive: true, withFileTypes: true }).filter(
    (entry) => entry.isFile(),
  );
  const bytes = files.map(
    ({ parentPath, name }) => gzipSync(readFileSync(join(parentPath, name))).length,
  );
  report('UI bundle, gzipped', `${(bytes.reduce((sum, size) => sum + size) / 1000).toFixed(0)} kB`);
}

export async function benchApp(): Promise<void> {
  ensureBuildTools();
  ensureDriver();
  buildUi();
  run('cargo', ['build', '--locked', '--release', '-p', 'sower', '--features', 'bench']);
  bundleSize();
  const desktop = await Desktop.start();
  try {
    await launchTimes(desktop);
    await onTheBoard(desktop);
  } finally {
    await desktop.stop();
  }
}
