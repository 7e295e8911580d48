// What the app keeps on the disk beside its saves.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { TableCacheView } from '../../../ui/src/ipc/bindings';
import { useWindow } from './setup';

const running = useWindow();

test('Settings shows the endgame tables and clears them', async () => {
  const { app } = running;
  const { folder } = await app.invoke<TableCacheView>('table_cache');
  mkdirSync(folder, { recursive: true });
  // A real one takes minutes to build.
  const table = join(folder, 'oware-20.table');
  writeFileSync(table, Buffer.alloc(3_000_000));
  await app.open({ screen: 'settings' });
  await expect.poll(() => app.text('[data-table-cache]')).toMatch(/^Endgame tables 3 MB/);
  expect(await app.text('[data-table-cache] [data-path]')).toBe(folder);
  await app.press('Clear');
  await expect.poll(() => app.text('[data-table-cache]')).toMatch(/^Endgame tables 0 MB/);
  expect(existsSync(table)).toBe(false);
});

test('Help names the log file', async () => {
  const { app } = running;
  await app.open({ screen: 'help' });
  const path = await app.text('[data-path]');
  expect(path).toMatch(/\.log$/);
  expect(existsSync(path)).toBe(true);
});
