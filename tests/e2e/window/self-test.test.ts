import { expect, onTestFinished, test } from 'vitest';
import { Desktop } from '../harness/desktop';
import { ending } from '../harness/ending';
import { BINARY } from '../harness/window';
import { SMALL_SCREEN } from './setup';

// The shell works the page by its selectors, which a change to the page could break unseen.
test('the self-test finds its way through the page', async () => {
  const desktop = await Desktop.start(SMALL_SCREEN);
  onTestFinished(() => desktop.stop());
  const { code, said } = await ending(desktop.spawn(BINARY, ['--self-test']));
  expect([code, said.at(-1)]).toEqual([0, 'Self-test passed']);
});
