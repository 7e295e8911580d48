import { expect, test } from 'vitest';
import type { StartInfo } from '../../ipc/bindings';
import { loadMessages } from '../../services/messages';
import { describeFairStart } from './fair-start';

test.each([
  ['proven', false, /proven to be a draw/],
  ['estimated', false, /about level/],
  ['estimated', true, /may still be far from level/],
])(
  'a %s start claims no more than is known (first turn can win: %s)',
  async (fair, wins, words) => {
    await loadMessages();
    expect(describeFairStart({ fair, firstTurnCanWin: wins } as StartInfo)).toMatch(words);
  },
);
