import { expect, test } from 'vitest';
import { countsOf } from '../../ui/src/services/geometry';
import { EXAMPLES } from '../../ui/src/features/help/examples';
import type { TableView } from '../../ui/src/ipc/bindings';
import { FRIEND, useApp } from './harness';

const running = useApp();

/** What each diagram's caption says of its move. */
const CLAIMS = {
  kalah: { pit: 1, seeds: 3, last: 4, captured: 7 },
  storehouse: { pit: 5, last: 12, swept: { ember: 10, tide: 0 } },
  ayo: { pit: 0, seeds: 2, laps: 2, last: 4, captured: 5 },
  oware: { pit: 4, seeds: 4, capturedPits: [8, 7, 6], captured: 7 },
  avalanche: { pit: 1, seeds: 2, laps: 2, last: 12, extraMove: true },
};

test.each(Object.entries(EXAMPLES))(
  'the %s diagram does what its caption says',
  async (variant, { position, pit }) => {
    const record = {
      variant,
      houseRule: null,
      start: `${countsOf(position).join('-')}-S`,
      moves: '',
    };
    const view = await running.app.invoke<TableView>('start_game', {
      table: 'practice',
      record,
      opponent: FRIEND,
    });
    expect(view.board.pits[pit]).toMatchObject({ preview: CLAIMS[variant] });
  },
);

test('help opens mid-game on that game, and gathers details for a report', async () => {
  const { app } = running;
  await app.sit({ variant: 'ayo', moves: 'C' });
  await app.press('Help');
  await app.waitFor('details[open] [role=img]');
  expect(await app.text('details[open]')).toContain('Yoruba');
  await app.press('Copy details');
  await expect.poll(() => app.text('.toast')).toBe('Details copied.');
  expect(await app.text('[data-report]')).toMatch(/^Sower \d.*"speed":"relaxed".*"moves":"C"/);
});
