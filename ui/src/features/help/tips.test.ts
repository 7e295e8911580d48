import { beforeAll, expect, test } from 'vitest';
import type { Variant } from '../../ipc/bindings';
import { setAbout } from '../../services/about';
import { aboutFor } from '../../services/about.fixture';
import { factsOf } from '../../services/describe/game';
import { loadMessages, paragraphs, t } from '../../services/messages';
import { tipsFor } from './tips';

beforeAll(async () => {
  await loadMessages();
  setAbout(aboutFor(6, ['kalah', 'storehouse', 'ayo', 'oware', 'avalanche', 'mangala']));
});

const COUNT = 'Count to your store';
const NEAREST = 'Play the nearest extra move first';
const EMPTIES = 'Watch the empty pits';

test.each<[Variant, string[]]>([
  ['kalah', [COUNT, NEAREST, EMPTIES]],
  ['avalanche', [COUNT, NEAREST]],
  ['oware', ['Watch the ones and twos']],
  ['ayo', [EMPTIES, 'Ayo beside Kalah and Oware', 'Ayo on any Kalah board']],
  ['mangala', [COUNT, EMPTIES, 'Watch the odd pits']],
])('%s has only the tips that are true of it', (variant, titles) => {
  expect(tipsFor(variant).map(({ title }) => title)).toEqual(titles);
  expect(tipsFor(variant).filter(({ text }) => text.length === 0)).toEqual([]);
});

test.each<[Variant, RegExp[]]>([
  ['kalah', []],
  ['storehouse', [/even if that is nothing/, /whose move emptied it/]],
  ['ayo', [/no other is/, /need not feed/, /never end/, /comes round twice/]],
  ['oware', []],
  ['avalanche', [/last stone is down/]],
  ['mangala', [/lone stone from pit/, /whoever’s move emptied it/]],
])('the rules of %s mark each of our rulings', (variant, rulings) => {
  const steps = paragraphs(t(`game-${variant}-steps`, { ...factsOf(variant), houseRule: false }));
  expect(steps.filter((step) => step.includes('†'))).toEqual(
    rulings.map((ruling) => expect.stringMatching(ruling)),
  );
});
