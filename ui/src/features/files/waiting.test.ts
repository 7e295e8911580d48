import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { waiting, whileOpening } from './waiting.svelte';

let hasFocus: boolean;

beforeEach(() => {
  hasFocus = true;
  vi.useFakeTimers();
  vi.stubGlobal('document', { hasFocus: () => hasFocus });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('slow work is shown until it is cancelled, which is no error', async () => {
  let fail: (error: unknown) => void = () => {};
  const answer = whileOpening(new Promise((_, reject) => (fail = reject)));
  hasFocus = false;
  vi.advanceTimersByTime(5000);
  expect(waiting.slow).toBe(0);
  hasFocus = true;
  vi.advanceTimersByTime(5000);
  expect(waiting.slow).toBe(1);
  fail({ kind: 'cancelled' });
  expect(await answer).toBeUndefined();
  expect(waiting.slow).toBe(0);
});

test('quick work is never shown, and a fault is passed on', async () => {
  await expect(whileOpening(Promise.reject(new Error('x')))).rejects.toThrow('x');
  expect(await whileOpening(Promise.resolve(3))).toBe(3);
  vi.advanceTimersByTime(5000);
  expect(waiting.slow).toBe(0);
});
