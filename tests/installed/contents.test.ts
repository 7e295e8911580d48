import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ask, DEB, INSTALLED, RPM, useInstalled } from './package';

const ENTRY = '/usr/share/applications/Sower.desktop';
const METAINFO = '/usr/share/metainfo/games.sower.mancala.metainfo.xml';
const NOTICES = '/usr/lib/Sower/THIRD-PARTY-NOTICES.txt';
const FILES = [
  INSTALLED,
  NOTICES,
  ENTRY,
  METAINFO,
  '/usr/share/mime/packages/games.sower.mancala.xml',
  '/usr/share/icons/hicolor/scalable/apps/sower.svg',
  '/usr/share/icons/hicolor/128x128/apps/sower.png',
];

const current = useInstalled();
const lines = (command: string, args: string[]) => ask(command, args).split('\n');

test('both packages hold the app, its icons and its metadata', () => {
  expect(lines('dpkg', ['--listfiles', 'sower'])).toEqual(expect.arrayContaining(FILES));
  expect(lines('rpm', ['-qp', '--list', RPM])).toEqual(expect.arrayContaining(FILES));
});

test('the notices name a crate that the app uses, above its licence', () => {
  expect(readFileSync(NOTICES, 'utf8')).toMatch(/^serde_json \d[^=]*Permission is hereby granted/m);
});

test('both ask for WebKitGTK and for a new enough C library', () => {
  const depends = ask('dpkg-deb', ['--field', DEB, 'Depends']);
  expect(depends).toMatch(/libwebkit2gtk-4\.1-0 \(>= /);
  expect(depends).toMatch(/libc6 \(>= 2\.\d+\)/);
  const requires = ask('rpm', ['-qp', '--requires', RPM]);
  expect(requires).toContain('libwebkit2gtk-4.1.so.0');
  expect(requires).toMatch(/libc\.so\.6\(GLIBC_2\.\d+\)/);
});

test('the desktop entry and the AppStream metadata are valid', () => {
  expect(ask('desktop-file-validate', [ENTRY])).toBe('');
  // Newer validators fail a project that has no home page, so the findings are read instead.
  const { stdout } = spawnSync('appstreamcli', ['validate', '--no-net', METAINFO]);
  expect(String(stdout)).toContain('Validation');
  expect(String(stdout).match(/^[EW]: (?!.*url-homepage-missing).*/gm)).toBeNull();
});

test('the desktop opens .ogn files with Sower', () => {
  const { home, env } = current.desktop;
  const file = join(home, 'game.ogn');
  writeFileSync(file, '[Variant "Oware Abapa"]\n');
  const type = ask('gio', ['info', '-a', 'standard::content-type', file], env);
  expect(type).toContain('application/x-ogn');
  expect(ask('gio', ['mime', 'application/x-ogn'], env)).toMatch(/^Default .*: Sower\.desktop/);
});
