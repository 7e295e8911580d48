import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { seededRandom } from '../../ui/src/board/random';
import type { Step, TableView } from '../../ui/src/ipc/bindings';
import { BINARY, FRIEND, held, useApp } from './harness';

const KILLS = Number(process.env.SOWER_KILLS ?? 4);

const running = useApp();

test('the game and settings survive a restart, and undo still goes back', async () => {
  await running.app.sit({ moves: 'CF' });
  await running.app.press('Settings');
  await running.app.press('Instant');
  await running.app.press('Back');
  await running.app.atRest();
  await running.app.click(6);
  await running.app.atRest();
  const before = await running.app.view();
  await running.restart();

  const { app } = running;
  expect(await app.text('nav button')).toMatch(/^Resume/);
  await app.press('Resume');
  await app.atRest();
  expect(before.record.moves).toBe('CFa');
  expect((await app.drawn()).seeds).toEqual(held(before));
  expect(await app.invoke('settings')).toMatchObject({ speed: 'instant' });
  for (const moves of ['CF', 'C', '']) {
    await app.press('Undo');
    await expect.poll(async () => (await app.view()).record.moves).toBe(moves);
  }
});

test('a NUL-filled save is set aside, the one before is restored, and the player is told', async () => {
  const { saves } = running.desktop;
  await running.app.sit({ moves: 'C' });
  await running.app.click(5);
  await running.app.atRest();
  await running.restart(() => {
    const files = ['game-a.json', 'game-b.json'].map((name) => join(saves, name));
    writeFileSync(
      files.find((file) => readFileSync(file, 'utf8').includes('"CF"'))!,
      Buffer.alloc(300),
    );
  });

  const { app } = running;
  await expect
    .poll(() => app.text('[role=alertdialog]'))
    .toContain('the last good one has been restored');
  expect((await app.view()).record.moves).toBe('C');
  expect(readdirSync(saves).filter((name) => name.includes('damaged'))).toHaveLength(1);
  await app.press('OK');
});

test('a second launch ends at once and leaves the first running', async () => {
  const [code] = await once(running.desktop.spawn(BINARY), 'exit');
  expect(code).toBe(0);
  expect((await running.app.view()).record.moves).toBe('C');
});

test(
  `killed at ${KILLS} random moments, it loses at most the move being saved`,
  { timeout: 60_000 * KILLS },
  async () => {
    const random = seededRandom(1);
    await running.app.sit({ variant: 'oware' });
    for (let kill = 0; kill < KILLS; kill++) {
      const { app } = running;
      let view = await app.view();
      let underWay = view.record.moves;
      const playOn = async () => {
        for (;;) {
          const pit = view.board.pits.findLastIndex(({ kind }) => kind === 'playable');
          underWay = pit < 0 ? '' : view.record.moves + 'ABCDEFabcdef'[pit];
          const again = { table: 'main', record: { ...view.record, moves: '' }, opponent: FRIEND };
          view =
            pit < 0
              ? await app.invoke<TableView>('start_game', again)
              : (await app.invoke<Step>('play', { table: 'main', revision: view.revision, pit }))
                  .view;
        }
      };
      let killed = false;
      const playing = playOn().catch((error) => expect(killed, String(error)).toBe(true));
      await sleep(50 + random() * 400);
      killed = true;
      await running.restart();
      await playing;
      expect([view.record.moves, underWay]).toContain((await running.app.view()).record.moves);
    }
  },
);
