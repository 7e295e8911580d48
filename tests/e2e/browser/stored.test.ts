// The browser's database as it was released. Every later version must open it, so this does not change.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../../scripts/lib/run.js';
import { useWeb } from './setup';

const web = await useWeb();

const SAVES = join(root, 'app/fixtures/v3');

/** Runs in the page. */
function fillVersion1(files: [name: string, text: string][]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('sower', 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('files');
      for (const [name, text] of files) store.put(new TextEncoder().encode(text), name);
      opening.result.createObjectStore('state').put(7, 'commits');
    };
    opening.onsuccess = () => resolve(opening.result.close());
    opening.onerror = () => reject(opening.error);
  });
}

test('version 1 of the database opens, with its game and history', async () => {
  const [site, profile] = [await web.host(), await web.person()];
  const files = readdirSync(SAVES, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path): [string, string] => [relative(SAVES, path), readFileSync(path, 'utf8')]);
  const page = await profile.context.newPage();
  await page.goto(`${site.address}icon.svg`);
  await page.evaluate(fillVersion1, files);
  await page.close();

  const tab = await profile.visit(site.address);
  expect((await tab.view()).record.moves).toBe('EcFdB');
  expect(JSON.stringify(await tab.invoke('history', { page: 0 }))).toContain('314159265');
  expect(await tab.invoke('take_notices')).toEqual([]);
});
