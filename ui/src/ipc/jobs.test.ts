import { beforeEach, expect, test, vi } from 'vitest';
import { finishJob, runJob, stopJobs } from './jobs';

/** The jobs that Rust is thinking about. */
const thinking = vi.hoisted(() => new Map<number, PromiseWithResolvers<string>>());
const stopThinking = vi.hoisted(() =>
  vi.fn(async (job: number) => thinking.get(job)?.reject({ kind: 'cancelled' })),
);
vi.mock('./commands', () => ({ commands: { stopThinking } }));

const think = (job: number) =>
  new Promise<string>((resolve, reject) => thinking.set(job, { resolve, reject } as never));
const answerLast = () => [...thinking.values()].at(-1)!.resolve('done');
const page = Object.assign(new EventTarget(), { hidden: false });
vi.stubGlobal('document', page);

beforeEach(() => {
  thinking.clear();
  stopThinking.mockClear();
});

test('leaving a screen stops its own job, and not the next screen’s', async () => {
  const [left, next] = [new AbortController(), new AbortController()];
  const [first, second] = [runJob(left.signal, think), runJob(next.signal, think)];
  left.abort();
  await expect(first).rejects.toEqual({ kind: 'cancelled' });
  answerLast();
  expect(await second).toBe('done');
  next.abort();
  expect(stopThinking).toHaveBeenCalledTimes(1);
});

test('a job that is stopped in the background starts again on return, and no sooner', async () => {
  const result = finishJob(new AbortController().signal, think);
  page.hidden = true;
  stopJobs();
  await new Promise((resolve) => setTimeout(resolve));
  expect(thinking.size).toBe(1);
  page.hidden = false;
  page.dispatchEvent(new Event('visibilitychange'));
  await vi.waitFor(() => expect(thinking.size).toBe(2));
  answerLast();
  expect(await result).toBe('done');
});

test('a job that was abandoned is not started again', async () => {
  const run = new AbortController();
  const result = finishJob(run.signal, think);
  run.abort();
  await expect(result).rejects.toMatchObject({ name: 'AbortError' });
  expect(thinking.size).toBe(1);
});
