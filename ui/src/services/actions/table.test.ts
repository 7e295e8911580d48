import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { setAbout } from '../about';
import { aboutFor } from '../about.fixture';
import { loadMessages } from '../messages';
import { keyList } from './key-list';
import { menuBar } from './menu-bar';

beforeAll(() => loadMessages());

const outline = (system: string) =>
  menuBar(system)?.map(({ label, entries }) => {
    const items = entries.map((entry) =>
      entry.kind === 'separator'
        ? '|'
        : `${entry.label}${entry.kind === 'action' && entry.shortcut ? ` (${entry.shortcut})` : ''}`,
    );
    return `${label}: ${items.join(' ')}`;
  });

test('the manual lists the keys that Help does', () => {
  setAbout(aboutFor(6));
  const manual = readFileSync(
    new URL('../../../../docs/accessibility.md', import.meta.url),
    'utf8',
  );
  const section = manual.split('\n## ').find((text) => text.startsWith('Keys'))!;
  const rows = [...section.matchAll(/^\| (.+?) +\| (.+?) +\|$/gm)].slice(2);
  expect(rows.map(([, keys, effect]) => [keys, effect])).toEqual(
    keyList().map(({ keys, effect }) => [keys.join(', '), effect]),
  );
});

test('the list of keys follows the system and the board', () => {
  setAbout({ ...aboutFor(9), system: 'macos' });
  expect(keyList().flatMap(({ keys }) => keys)).toEqual(
    expect.arrayContaining(['1 to 9', 'Cmd+Z', 'Cmd+,']),
  );
});

test('a menu item shows its shortcut, unless that is a plain letter', () => {
  expect(outline('windows')).toEqual([
    '&File: &New Game… (CmdOrCtrl+N) &Open… (CmdOrCtrl+O) | &Settings… (CmdOrCtrl+,) | &Exit',
    '&Game: &Undo (CmdOrCtrl+Z) Re&do (CmdOrCtrl+Y) &Hint &Moves | Read the &Board &Repeat the Last Move',
    '&Help: Sower &Help (F1) &Keyboard Shortcuts | &About',
  ]);
});

test('a Mac has its own customs, and Linux and iOS have no menu bar', () => {
  expect(outline('macos')).toContain('&Help: Sower &Help (Cmd+Shift+/) &Keyboard Shortcuts');
  expect(outline('macos')![0]).toMatch(/^Sower: About Sower .* Quit Sower$/);
  expect(menuBar('macos')!.flatMap(({ role }) => role ?? [])).toEqual(['window', 'help']);
  expect([menuBar('linux'), menuBar('ios')]).toEqual([undefined, undefined]);
});
