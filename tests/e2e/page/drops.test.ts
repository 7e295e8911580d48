// What is dropped on the page, as on Windows and macOS. On Linux the shell takes a file first.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { useHeadless } from './setup';

const GAME = '[Variant "Kalah"] [South "Adé"]\n\n1. C F b\n';

const app = await useHeadless();
const folder = mkdtempSync(join(tmpdir(), 'sower-drops-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function drop(selector: string, { files = [] as string[], text = '' }) {
  const point = await app.centre(selector);
  const items = text ? [{ mimeType: 'text/plain', data: text }] : [];
  const data = { files, items, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await app.devtools.send('Input.dispatchDragEvent', { type, ...point, data });
}

function fileOf(name: string, bytes: Buffer): string {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

test('a file that is dropped on a game opens in its own encoding, and the game stays', async () => {
  await app.sit({ moves: 'Aa' });
  await app.idle();
  await drop('[data-place="0"]', {
    files: [fileOf('club.ogn', Buffer.from(`\uFEFF${GAME}`, 'utf16le'))],
  });
  await expect.poll(() => app.text('h1')).toBe('club.ogn');
  expect(await app.text('dd')).toBe('Adé');
  expect((await app.view()).record.moves).toBe('Aa');
});

test('a file that is too large is refused by name, even on the paste box', async () => {
  await app.open({ screen: 'files' });
  await app.idle();
  await drop('textarea', { files: [fileOf('film.ogn', Buffer.alloc(21 * 2 ** 20, ' '))] });
  expect(await app.text('[data-remark]')).toMatch(/film\.ogn.*20 MB/);
  expect(await app.text('textarea')).toBe('');
});

test('text that is dropped on the paste box lands in it', async () => {
  await app.open({ screen: 'files' });
  await drop('textarea', { text: GAME });
  await expect.poll(() => app.text('textarea')).toBe(GAME);
});
