import { expect, test } from 'vitest';
import { setAbout } from '../about';
import { aboutFor } from '../about.fixture';
import { loadMessages } from '../messages';
import { describeNotice } from './errors';

test.each(['saveFailed', 'unreadable'] as const)(
  'the notice %s names the saves’ folder, if the host has one',
  async (kind) => {
    await loadMessages();
    setAbout({ ...aboutFor(6), savesFolder: '/home/ada/saves' });
    expect(describeNotice({ kind, cause: 'missing' })).toMatch(/ in \/home\/ada\/saves$/);
    setAbout(aboutFor(6));
    expect(describeNotice({ kind, cause: 'missing' })).not.toContain('Your saves are in');
  },
);
