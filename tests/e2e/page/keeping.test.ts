// What a player could lose between features: a rating, a rival's name, their own choice or their words.
import { beforeAll, expect, test } from 'vitest';
import type { AnalysisView, PlayerList } from '../../../ui/src/ipc/bindings';
import { useHeadless } from './setup';

const app = await useHeadless();
const question = () => app.text('[role=alertdialog]');
const offer = () => app.text('[data-next] h2');
const typed = (field: string) =>
  app.page.locator(`dialog ${field}:read-write`).first().inputValue();

beforeAll(() => app.configure({ speed: 'instant' }));

test('analysing an unfinished game asks first, and a no leaves it rated', async () => {
  await app.open();
  await app.press('New game', 'Kalah', 'Pebble', 'Start');
  await app.atRest();
  await app.click(2);
  await expect.poll(async () => (await app.view()).moves.length).toBe(1);
  await app.press('Back', 'New game', 'Start');
  // New game has a Back of its own.
  await app.atRest();
  await app.press('Back', 'History', 'Kalah against Pebble');

  await app.press('Analyse');
  await expect.poll(question).toContain('it will not be rated');
  await app.press('Keep it rated', 'Analyse');
  await expect.poll(question).toContain('it will not be rated');
  await app.press('Analyse, unrated');
  await app.waitFor('[data-screen=analysis] [data-phase=ready]');
});

test('a comment and an event are edited whole, and paragraphs show as paragraphs', async () => {
  const [comment, event] = [`50% [%sure]  {x}\n\n${'word '.repeat(5000)}end`, 'e'.repeat(900)];
  await app.open();
  await app.press('Tools', 'Analysis');
  await app.clickOn('footer button');
  await app.press('Edit');
  await app.page.locator('dialog textarea').fill(comment);
  await app.press('Done', 'More', 'Players');
  await app.page.getByLabel('Event').fill(event);
  await app.press('Done');
  await expect
    .poll(() => app.invoke<AnalysisView>('analysis'))
    .toHaveProperty('details.event', expect.stringMatching(/^e+/));

  await app.reload();
  await expect
    .poll(() => app.page.locator('[data-words] .comment').innerText())
    .toMatch(/^50% \[%sure] +\{x}\n\nword/);
  await app.press('Edit');
  expect(await typed('textarea')).toBe(comment);
  await app.page.locator('dialog textarea').press('Control+End');
  await app.type('!');
  await app.press('Done', 'Edit');
  expect(await typed('textarea')).toBe(`${comment}!`);
  await app.press('Done', 'More', 'Players');
  await expect.poll(() => app.page.getByLabel('Event').inputValue()).toBe(event);
});

test('each player is offered their own last game, and a deleted rival keeps their name', async () => {
  const { current } = await app.invoke<PlayerList>('players');
  const ada = await app.invoke('save_player', { name: 'Ada', portrait: 'cat' });
  const choice = { opponent: { kind: 'friend' }, seats: { ember: current, tide: ada } };
  await app.invoke('new_game', { choice });
  await app.open({ screen: 'game' });
  await app.atRest();
  await app.click(2);
  await app.press('More', 'Ada resigns', 'Resign', 'Close', 'Back');
  await app.press('New game', 'Oware', 'Vs Machine', 'Hill', 'Start', 'More', 'Resign', 'Resign');
  await app.press('Close', 'Back');
  await expect.poll(offer).toBe('Oware against Hill');

  await app.press('Players', 'Ada', 'Back');
  await expect.poll(offer).toMatch(/^Kalah/);
  await app.press('Players', 'Edit Ada', 'Delete');
  await expect.poll(question).toContain('1 game with another player stays');
  await app.press('Delete player', 'Back');
  await expect.poll(offer).toBe('Oware against Hill');

  await app.press('History');
  await expect.poll(() => app.text('[data-rival]')).toBe('Ada Won 1, lost 0, drawn 0');
  expect(await app.text('[data-games]')).toContain('Player 1 against Ada');
});
