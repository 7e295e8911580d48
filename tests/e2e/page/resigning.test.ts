import { expect, test } from 'vitest';
import { useHeadless } from './setup';

const app = await useHeadless();

test('resigning a game that has just ended shows its result, and no complaint', async () => {
  await app.sit({ moves: 'C' }, { kind: 'machine', level: 'river', person: 'ember' });
  await app.press('More', 'Resign');
  await app.invoke('concede', { concession: { kind: 'resignation', side: 'ember' } });
  await app.press('Resign');
  await app.waitFor('[data-result]');
  expect(await app.text('body')).not.toContain('cannot be sown');
});
