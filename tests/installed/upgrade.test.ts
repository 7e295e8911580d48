import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { held } from '../e2e/harness/app';
import { until } from '../e2e/harness/processes';
import { WindowApp } from '../e2e/harness/window';
import { ask, DEB, install, INSTALLED, remove, startGame, useInstalled } from './package';

const current = useInstalled();

/** The same package under a higher version, so that dpkg takes it as an upgrade. */
function laterPackage(folder: string) {
  const [tree, deb] = [join(folder, 'later'), join(folder, 'later.deb')];
  ask('dpkg-deb', ['--raw-extract', DEB, tree]);
  const control = join(tree, 'DEBIAN', 'control');
  writeFileSync(control, readFileSync(control, 'utf8').replace(/^Version: .*/m, '$&+later'));
  ask('dpkg-deb', ['--root-owner-group', '-Znone', '--build', tree, deb]);
  return deb;
}

/** Clicks the first pit that can be sown, `turns` times or until the game ends. */
async function play(app: WindowApp, turns = Infinity) {
  let view = await app.view();
  for (let turn = 0; turn < turns && !view.board.outcome; turn++) {
    const played = view.moves.length;
    await app.click(view.board.pits.findIndex(({ kind }) => kind !== 'blocked'));
    await until('the move', async () => (await app.view()).moves.length > played);
    await app.atRest();
    view = await app.view();
  }
  return view;
}

test('a game begun before an upgrade is finished after it, and outlives the app', async () => {
  const { desktop } = current;
  let app = await WindowApp.launch(desktop, INSTALLED);
  await startGame(app);
  const before = await play(app, 3);
  expect(before.moves.length).toBeGreaterThan(3);
  await app.kill();

  install(laterPackage(desktop.home));
  expect(ask('dpkg-query', ['-W', '-f=${Version}', 'sower'])).toMatch(/\+later$/);

  app = await WindowApp.launch(desktop, INSTALLED);
  await app.press('Resume');
  await app.atRest();
  expect((await app.view()).moves).toEqual(before.moves);
  expect((await app.drawn()).seeds).toEqual(held(before));
  await play(app);
  await app.waitFor('[data-result]');
  await app.kill();

  const files = ask('dpkg', ['--listfiles', 'sower']).match(/^.*sower.*$/gim)!;
  const saves = readdirSync(desktop.saves);
  remove();
  expect(files).toContain(INSTALLED);
  expect(files.filter(existsSync)).toEqual([]);
  expect(readdirSync(desktop.saves)).toEqual(saves);
});
