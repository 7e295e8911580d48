import { expect, test } from 'vitest';
import { FORMS, pressAtRandom } from '../harness/monkey';
import { useHeadless } from './setup';

const seed = Number(process.env.SOWER_MONKEY_SEED ?? 1);
const presses = Number(process.env.SOWER_MONKEY_PRESSES ?? 2000);

const SPEEDS = ['relaxed', 'quick', 'instant'] as const;
const LEVELS = ['pebble', 'river', 'mountain', null] as const;
/** Every speed meets every opponent, whatever the seed. */
const rounds = SPEEDS.flatMap((speed) => LEVELS.map((level) => ({ speed, level })));

const app = await useHeadless();

test(`${presses} random presses never part the board from the game`, async () => {
  const seen = await pressAtRandom(app, { seed, presses, rounds });
  expect(seen.rests).toBeGreaterThan(presses / 20);
  expect([...seen.phases]).toEqual(expect.arrayContaining(['sowing', 'thinking']));
  expect([...seen.screens]).toEqual(expect.arrayContaining(['home', ...FORMS]));
}, 1_200_000);
