import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { MoveEvent, Position } from '../ipc/bindings';
import { geometryFor } from '../services/about.fixture';
import { countsOf } from '../services/geometry';
import { Scene } from './scene.svelte';
import { planTurn } from './timeline';

const SIX = geometryFor(6);
const BEFORE: Position = {
  pits: [2, 1, 0, 0, 0, 0, 0, 0, 0, 5, 0, 1],
  stores: { ember: 0, tide: 0 },
  turn: 'ember',
};
const CAPTURE: MoveEvent[] = [
  { kind: 'lap', from: 0, drops: [1, 2] },
  { kind: 'capture', side: 'ember', pits: [2, 9], seeds: 6 },
];
const AFTER = [0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 6, 0];

const duration = (moves: MoveEvent[][], speed: 'relaxed' | 'quick' | 'instant') =>
  planTurn(moves, speed, SIX).reduce((sum, { ms }) => sum + ms, 0);

function playing() {
  const scene = new Scene();
  scene.show(BEFORE);
  const seedsBefore = scene.seeds;
  const heard = vi.fn();
  return {
    scene,
    seedsBefore,
    heard,
    done: scene.play(planTurn([CAPTURE], 'relaxed', SIX), heard),
  };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a count rises only when its seed lands', async () => {
  const { scene, done } = playing();
  expect(scene.counts.slice(0, 3)).toEqual([0, 1, 0]);
  await vi.advanceTimersByTimeAsync(590);
  expect(scene.counts.slice(0, 3)).toEqual([0, 1, 0]);
  await vi.advanceTimersByTimeAsync(20);
  expect(scene.counts.slice(0, 3)).toEqual([0, 2, 0]);
  await vi.runAllTimersAsync();
  await done;
  expect(scene.counts).toEqual(AFTER);
});

test('a skip ends the move in silence, and seeds that were not sown stay put', async () => {
  const { scene, seedsBefore, heard, done } = playing();
  scene.skip();
  await done;
  expect(scene.counts).toEqual(AFTER);
  expect(heard).not.toHaveBeenCalled();
  seedsBefore.forEach((seed, id) => {
    if (seed.place === 1 || seed.place === 11) expect(scene.seeds[id]).toEqual(seed);
  });
});

test('showing another position abandons the move, with no seed left in the hand', async () => {
  const { scene, done } = playing();
  await vi.advanceTimersByTimeAsync(400);
  scene.show(BEFORE);
  await vi.runAllTimersAsync();
  await done;
  expect(scene.counts).toEqual(countsOf(BEFORE));
  expect(scene.seeds.filter(({ held }) => !held)).toHaveLength(9);
});

test('a scene passes to a board of another size, and gathers into its store', async () => {
  const scene = new Scene();
  scene.show(BEFORE);
  for (const pits of [9, 5]) {
    scene.show({ ...BEFORE, pits: Array(2 * pits).fill(1) });
    const capture: MoveEvent = { kind: 'capture', side: 'tide', pits: [0, 1], seeds: 2 };
    await scene.play(planTurn([[capture]], 'instant', geometryFor(pits)), () => {});
    expect(scene.counts).toEqual([0, 0, ...Array(2 * pits - 2).fill(1), 0, 2]);
    expect(scene.seeds).toHaveLength(2 * pits);
  }
});

test('an endless relay and a long chain both fit in 15 seconds, and the relay speeds up', () => {
  const lap: MoveEvent = { kind: 'lap', from: 0, drops: [1, 2, 3, 4, 5, 6] };
  const relay = Array(2000).fill(lap);
  expect(duration([relay], 'relaxed')).toBeLessThan(14_000);
  expect(duration(Array(30).fill([lap, { kind: 'extraMove' }]), 'relaxed')).toBeLessThan(14_000);
  const cues = planTurn([relay], 'relaxed', SIX);
  expect(cues[1].ms).toBeGreaterThan(100);
  expect(cues.at(-1)!.ms).toBeLessThan(1);
  expect([duration([[lap]], 'quick'), duration([relay], 'instant')]).toEqual([770, 0]);
});
