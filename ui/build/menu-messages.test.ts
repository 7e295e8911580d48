import { expect, test } from 'vitest';
import { idsNeededFor } from './menu-messages';

const FILE = `
-brand = Sower
-unused = Nothing
level-reed = Reed
level-hill = Hill of { -brand }
pit = pit
otau-pit = { otau-word }
otau-word = otau
word = hole
sow = Sow { $count ->
    [one] a { pit }
   *[other] them
}
help = Help
`;

test.each([
  [[['help']], ['help']],
  [[['level-', '']], ['-brand', 'level-hill', 'level-reed']],
  [[['sow']], ['otau-pit', 'otau-word', 'pit', 'sow', 'word']],
])('%j needs %j', (patterns, ids) => {
  expect([...idsNeededFor(patterns, new Map([['one.ftl', FILE]]))].sort()).toEqual(ids);
});
