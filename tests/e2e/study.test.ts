import { cpSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import type { LessonView, PuzzleView, Script } from '../../ui/src/ipc/bindings';
import { held, useApp } from './harness';

const running = useApp();
const words = () => running.app.text('[data-words]');
const screen = (name: string) => running.app.waitFor(`main[data-screen=${name}] *`);

beforeAll(() => running.app.configure({ speed: 'instant' }));

async function playOut({ moves }: Script, from = 0) {
  const { app } = running;
  for (const [index, { pit }] of moves.entries()) {
    if (index < from || pit > 5) continue;
    await expect.poll(async () => (await app.view('practice'))?.moves.length).toBe(index);
    await app.atRest();
    await app.browser.keys(String(pit + 1));
  }
}

test('the first launch offers lessons once, and a lesson corrects a wrong pit', async () => {
  const { app } = running;
  await app.open();
  await app.press('New to mancala?');
  await app.atRest();
  const [sowing, extraMove] = await app.invoke<LessonView[]>('lessons', { variant: 'kalah' });
  await playOut(sowing!.script);
  await app.press('Next lesson');
  await expect.poll(words).toContain('Earn an extra move');
  await app.atRest();
  await app.click(0);
  await expect.poll(words).toMatch(/Pit 1 ends in pit 5\. Tide answers with .* Sow pit 3 instead/);
  await playOut(extraMove!.script);
  await expect.poll(words).toContain('Well done');

  await running.restart();
  expect(await running.app.has('[data-offer]')).toBe(false);
  await running.app.press('Lessons');
  await expect.poll(() => running.app.text('main')).toContain('2 of 6 done');
});

test('a hint gives its reason, and the game outlasts a puzzle that outlasts a reload', async () => {
  const { app } = running;
  await app.sit({ start: '0-0-0-0-1-1-7-0-0-0-1-1-19-18-S' });
  await app.browser.keys('h');
  await expect
    .poll(() => app.text('.toast'))
    .toContain('Pit 6 is best. Ends in your store, then pit 5 captures 8');
  const game = await app.view();

  const { script } = (await app.invoke<PuzzleView[]>('puzzles', { variant: 'oware' }))[100]!;
  await app.open({ screen: 'puzzle', variant: 'oware', index: 100 });
  await playOut({ ...script, moves: script.moves.slice(0, 1) });
  await expect.poll(async () => (await app.view('practice')).moves.length).toBeGreaterThan(0);
  await app.browser.refresh();
  await playOut(script, 1);
  await expect.poll(words).toContain('That wins the game');
  expect((await app.invoke<PuzzleView[]>('puzzles', { variant: 'oware' }))[100]!.solved).toBe(
    'unaided',
  );
  expect(await app.view()).toEqual(game);
});

const puzzles = () => running.app.invoke<PuzzleView[]>('puzzles', { variant: 'kalah' });
const drawn = async () => (await running.app.drawn()).seeds;

test('a lesson shows its move and takes it back, and so does the next one', async () => {
  const { app } = running;
  await app.open({ screen: 'lesson', variant: 'kalah', index: 3 });
  await app.atRest();
  const start = await drawn();
  await app.press('Show me');
  await expect.poll(async () => (await drawn())[12]).toBe(start[12]! + 8);
  await app.atRest();
  expect(await drawn()).toEqual(start);
  expect(await app.has('.tag')).toBe(true);

  await app.click(1);
  await app.press('Next lesson');
  await expect.poll(() => app.text('[data-status]')).toBe('Watch');
  await app.atRest();
  await app.click(0);
  await expect.poll(async () => (await drawn())[13]).toBe(26);
  await app.atRest();
  expect(await drawn()).toEqual(held(await app.view('practice')));
  expect(await words()).toContain('Tide answers with pit 2');
});

test('a puzzle counts though the player leaves at once, and Restart forgives no hint', async () => {
  const { app } = running;
  await app.configure({ speed: 'relaxed' });
  await app.open({ screen: 'pack', variant: 'kalah', pack: 'starve' });
  await app.press('Next unsolved');
  await app.atRest();
  await app.press('Hint');
  await expect.poll(words).toContain('Sow pit 1');
  await app.press('Restart');
  await expect.poll(words).toContain('to move and win');
  await app.atRest();
  await app.browser.keys(['1', 'Escape']);
  await screen('pack');
  await expect.poll(async () => (await puzzles())[0]!.solved).toBe('helped');
  await app.configure({ speed: 'instant' });
});

test('a player’s own mistake comes back in a pack of its own', async () => {
  await running.restart(() => {
    running.desktop.forgetSaves();
    const saves = new URL('../../src-tauri/fixtures/v2', import.meta.url);
    cpSync(saves, running.desktop.saves, { recursive: true });
  });
  const { app } = running;
  await app.open({ screen: 'puzzles' });
  await app.press('Kalah');
  await app.press('Your mistakes');
  await screen('pack');
  await app.press('Next unsolved');
  await expect.poll(words).toContain('you sowed pit 5 here');
  await app.atRest();
  await app.click(4);
  await expect.poll(words).toContain('Pit 5 is not the best');
  await app.atRest();
  await app.click(5);
  await expect.poll(words).toContain('No move does better');
  await app.press('Done');
  await expect.poll(() => app.text('main')).toContain('1 of 1 solved');
});
