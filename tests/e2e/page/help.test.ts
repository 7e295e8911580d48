import { expect, test } from 'vitest';
import { useHeadless } from './setup';

const app = await useHeadless();

test('help opens mid-game on that game, and gathers details for a report', async () => {
  await app.sit({ variant: 'ayo', moves: 'C' });
  await app.press('Help');
  await app.waitFor('[data-rules] [role=img]');
  expect(await app.text('[data-rules]')).toContain('Yoruba');
  await app.press('Copy details');
  await expect.poll(() => app.text('.toast')).toBe('Details copied.');
  expect(await app.text('[data-report]')).toMatch(/^Sower \d.*"speed":"relaxed".*"moves":"C"/);
});
