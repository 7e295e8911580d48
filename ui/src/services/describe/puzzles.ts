import { pitNumber } from '../geometry';
import type { Difficulty, PuzzleView, Solved, Variant } from '../../ipc/bindings';
import { game } from './game';
import { LOCALE, plural } from './grammar';
import { study, type Advice, type Attempt } from './study';

const difficulties: Record<Difficulty, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };
const results: Record<Solved, string> = { unaided: 'solved unaided', helped: 'solved with help' };

export const puzzles = {
  title: 'Puzzles',
  daily: 'Today’s puzzle',
  solveDaily: 'Solve it',
  dailySolved: 'Solved today',
  next: 'Next puzzle',
  done: 'Solved',

  dailyLine: (date: Date, variant: Variant, difficulty: Difficulty): string =>
    [
      date.toLocaleDateString(LOCALE, { month: 'long', day: 'numeric' }),
      game.variants[variant],
      difficulties[difficulty],
    ].join(' · '),
  section: (difficulty: Difficulty): string => difficulties[difficulty],
  tally: (all: PuzzleView[]): string =>
    `${all.filter(({ solved }) => solved).length} of ${all.length} solved`,
  tile: (index: number, solved: Solved | null): string =>
    `Puzzle ${index + 1}${solved ? `, ${results[solved]}` : ''}`,
  heading: (variant: Variant, index: number, difficulty: Difficulty, daily: boolean): string =>
    `${daily ? `Today’s ${game.variants[variant]} puzzle` : `${game.variants[variant]} puzzle ${index + 1}`} · ${difficulties[difficulty]}`,

  advice({ done, helped, shown, slip, wanted, steps }: Attempt): Advice {
    const left = plural(steps.of - steps.found, { one: '# move', other: '# moves' });
    if (done) {
      const text = helped
        ? 'Tide cannot catch up. Solve it unaided for a star.'
        : 'Tide cannot catch up, and you needed no help.';
      return { tone: 'right', lead: 'That wins the game.', text };
    }
    if (slip)
      return {
        tone: 'wrong',
        lead: `Pit ${pitNumber(slip.pit)} lets the win slip.`,
        text: 'With best play, Tide would draw or win. Try another pit.',
      };
    if (shown && wanted)
      return { lead: `Sow pit ${pitNumber(wanted.pit)}.`, text: study.would(wanted) };
    if (steps.found === 0)
      return {
        lead: 'Ember to move and win.',
        text: `Find ${left}. Only one pit wins${steps.of > 1 ? ' each time' : ''}.`,
      };
    return {
      tone: 'right',
      lead: 'That’s the one.',
      text: wanted ? `Keep going: ${left} left to find.` : 'Now Tide has no way out.',
    };
  },
};
