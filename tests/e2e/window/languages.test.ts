import { expect, test } from 'vitest';
import { wordsOf } from '../../../ui/build/catalogue';
import { useWindow } from './setup';

// German comes first, which Sower lacks.
const running = useWindow({ LANGUAGE: 'de_DE:pt_BR' });

const [pt, tr] = [wordsOf('pt'), wordsOf('tr')];

const pageLanguage = () => running.app.run(() => document.documentElement.lang);

async function choose(tag: string) {
  await running.app.waitFor('select');
  await running.app.run((value) => {
    const list = Object.assign(document.querySelector('select')!, { value });
    list.dispatchEvent(new Event('change', { bubbles: true }));
  }, tag);
}

test('the app opens in the first of the system’s languages that it has', async () => {
  const { app } = running;
  expect(await pageLanguage()).toBe('pt');
  await expect.poll(() => app.text('nav')).toContain(pt('new-game-title'));
});

test('a language chosen in mid-game applies at once, lasts, and leaves game files alone', async () => {
  const { app } = running;
  const file = () => running.app.invoke('game_text', { source: { kind: 'current' }, utcOffset: 0 });
  await app.sit({ variant: 'storehouse' }, { kind: 'machine', level: 'pebble', person: 'ember' });
  const before = await file();
  expect(before).toMatch(/Storehouse[^]*pebble/);

  await app.press(pt('settings-title'));
  await choose('tr');
  await expect.poll(() => app.text('h1')).toBe(tr('settings-title'));
  expect(await pageLanguage()).toBe('tr');
  expect(await app.text('option[lang=fr]')).toBe('Français');
  await app.press(tr('app-back'));
  await expect.poll(() => app.text('[data-status]')).toBe(tr('status-turn', { you: 'true' }));
  expect(await file()).toBe(before);

  await running.restart();
  expect(await pageLanguage()).toBe('tr');
  await running.app.press(tr('settings-title'));
  await choose('');
  await expect.poll(pageLanguage).toBe('pt');
});
