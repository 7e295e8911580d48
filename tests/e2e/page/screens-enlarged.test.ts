import { expect, test } from 'vitest';
import { LONGER } from '../harness/languages';
import { misfitsAt, reach, SIZES } from '../harness/screen-checks';
import { SCREENS } from '../screens';
import { useHeadless } from './setup';

const app = await useHeadless();

test.each(SCREENS)('$name fits every window with text at 200%', async (screen) => {
  // What is worded only once, such as a hint, then has its longest form.
  await reach(app, screen, 'largest', LONGER);
  expect(await misfitsAt(app, SIZES)).toEqual([]);
});
