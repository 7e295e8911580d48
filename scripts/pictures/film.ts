// Films the real app. The page's clock is moved on a frame at a time, so that the film is as smooth
// on a machine with no GPU as the app is on one that has.
import { join } from 'node:path';
import type { App } from '../../tests/e2e/harness/app';
import { output, run } from '../lib/run.js';
import { ensureSystemPackages } from '../lib/system.js';

const FRAME_MS = 40;

const STOP_CLOCK = `(() => {
  const later = setTimeout;
  let now = performance.now();
  let ids = 1e6;
  const timers = new Map();
  performance.now = () => now;
  window.setTimeout = (then, ms = 0) => (timers.set(++ids, { then, due: now + ms }), ids);
  window.clearTimeout = (id) => timers.delete(id);
  window.advance = async (ms) => {
    now += ms;
    for (const [id, { then, due }] of [...timers]) if (due <= now && timers.delete(id)) then();
    await new Promise((resolve) => later(resolve));
    for (const animation of document.getAnimations()) {
      if (animation.playState === 'finished') continue;
      const time = (animation.playState === 'paused' ? animation.currentTime : 0) + ms;
      if (time >= animation.effect.getComputedTiming().endTime) animation.finish();
      else (animation.pause(), (animation.currentTime = time));
    }
  };
})()`;

/** Calls `begin`, and writes the next `ms` to `folder` as numbered frames. Returns their paths. */
export async function film(
  app: App,
  folder: string,
  ms: number,
  begin: () => Promise<void>,
): Promise<string[]> {
  const frames: string[] = [];
  await app.evaluate(STOP_CLOCK);
  for (let time = 0; time <= ms; time += FRAME_MS) {
    const path = join(folder, `${String(time).padStart(5, '0')}.png`);
    await app.screenshot(path);
    frames.push(path);
    if (time === 0) await begin();
    await app.evaluate(`advance(${FRAME_MS})`);
  }
  return frames;
}

/** Joins frames into a WebP that loops, and rests on its first and last. */
export function animate(frames: string[], path: string): void {
  ensureSystemPackages(['webp'], {
    present: () => output('img2webp', ['-version']) !== null,
    advice: 'Install libwebp’s img2webp.',
  });
  const timed = frames.flatMap((frame, index) => {
    const rests = index === 0 || index === frames.length - 1;
    return ['-d', String(rests ? 1200 : FRAME_MS), frame];
  });
  run('img2webp', ['-lossy', '-q', '80', ...timed, '-o', path]);
}
