// The checks that other tests lean on, each shown a fault that it must find.
import { beforeEach, expect, test } from 'vitest';
import { misfits } from '../harness/fit';
import { lossesToLargerText } from '../harness/larger';
import { tabFaults } from '../harness/tabbing';
import { look, owed } from '../harness/watch';
import { violations } from '../harness/wcag';
import { useHeadless } from './setup';

const app = await useHeadless();

const plant = (css: string) =>
  app.run((rules) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules);
    document.adoptedStyleSheets = [sheet];
  }, css);

const UNDO = '[aria-label=Undo]';
const NOTHING_SHOWN = 'body * { display: none !important }';

beforeEach(async () => {
  await app.sit({});
  await app.settled();
});

test('the monkey sees a pit with no count, and a label with none', async () => {
  await app.run(() => {
    document.querySelector('[data-count="3"] [data-value]')!.remove();
    document.querySelector('[data-place="12"]')!.ariaLabel = 'A store';
  });
  const rest = (await look(app)).rest!;
  const { seeds, counts, labels } = owed(rest);
  expect([counts[3], labels[12]]).toEqual([4, 0]);
  expect(rest.shown).toEqual({
    seeds,
    counts: counts.with(3, null),
    labels: labels.with(12, null),
  });
});

test('tabbing finds a control that is missed, one that shows no focus, and a page with none', async () => {
  await app.run(() => (document.querySelector<HTMLElement>('[aria-label=Back]')!.tabIndex = -1));
  await plant('[aria-label=Settings] { outline: none !important }');
  expect(await tabFaults(app)).toEqual(['Tab misses Back', 'Settings shows no focus']);
  await plant(NOTHING_SHOWN);
  expect(await tabFaults(app)).toEqual(['There is no control to reach']);
});

test('the check of fit finds each kind of misfit, and a page with nothing on it', async () => {
  for (const [css, fault] of [
    [`${UNDO} { scale: 0.5 }`, /“Undo” is only/],
    [`${UNDO} { translate: 200vw }`, /“Undo” is off the page/],
    [
      `${UNDO} { position: fixed !important; inset: 0 !important }`,
      /“Undo”.* overlaps|overlaps.*“Undo”/,
    ],
    [
      'h1 { width: 1em !important; overflow: hidden !important; white-space: nowrap !important }',
      /is cut off by h1/,
    ],
    [NOTHING_SHOWN, /There is no control/],
  ] as const) {
    await plant(css);
    expect(await app.run(misfits), css).toContainEqual(expect.stringMatching(fault));
  }
});

test('the check of larger text finds a word that shrinks, and a page on which none grows', async () => {
  await plant('[data-status] { font-size: calc(20px / var(--text-scale)) !important }');
  expect(await app.run(lossesToLargerText)).toContainEqual(expect.stringContaining('from 20 px'));
  await plant('* { font-size: 16px !important }');
  expect(await app.run(lossesToLargerText)).toEqual(['No word grows']);
});

test('axe finds faint text, and says when it has measured none', async () => {
  await plant('h1 { color: #ccc !important }');
  expect(await violations(app, 'light')).toContainEqual(expect.stringContaining('color-contrast'));
  await plant(NOTHING_SHOWN);
  expect(await violations(app, 'light')).toContain('No contrast was measured');
});
