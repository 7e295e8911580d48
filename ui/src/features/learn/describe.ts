import { pitNumber } from '../../services/geometry';
import type { Idea, LessonView, MoveSummary, Variant } from '../../ipc/bindings';
import { game } from '../../services/describe/game';
import { pieces, piecesWord, sentences } from '../../services/describe/grammar';
import { study, type Advice, type Attempt } from '../../services/describe/study';

/** What the words are drawn from, so that every number in them comes from the rules. */
interface Facts {
  variant: Variant;
  /** The lesson's last move. */
  move: MoveSummary;
  /** "stone" or "seed". */
  piece: string;
}

interface Words {
  name: string;
  blurb: string;
  rule: string;
  task: string;
  /** What there is to see once it is done. */
  moral: string;
}

function capture({ variant, move, piece }: Facts): Words {
  const name = 'Capturing';
  const task = 'Find the capture.';
  if (variant === 'oware') {
    const rule = 'If your last seed brings one of Tide’s pits to two or three, you capture them.';
    return {
      name,
      task,
      rule,
      blurb: 'Make a two or a three.',
      moral: `Your last seed made ${move.captured}, and they are yours.`,
    };
  }
  const stays = variant === 'ayo';
  return {
    name,
    task,
    blurb: 'End in an empty pit of your own.',
    rule: `If your last ${piece} falls in an empty pit of yours, you capture ${stays ? 'the seeds' : 'it and the stones'} opposite.`,
    moral: `You captured ${pieces(move.captured, variant)}${stays ? ', and your last seed stayed where it fell' : ''}. Watch for empty pits on both sides.`,
  };
}

function ending({ variant, move: { swept } }: Facts): Words {
  const common = { name: 'The ending', task: 'End the game and win.' };
  switch (variant) {
    case 'storehouse':
      return {
        ...common,
        blurb: 'Empty your row first.',
        rule: 'Empty your own row and you take all that is left in the other. Start with an extra move.',
        moral: `Your row ran out, so you took Tide’s last ${pieces(swept.ember, variant)}. The larger store wins.`,
      };
    case 'ayo':
      return {
        ...common,
        blurb: 'Leave the other row empty.',
        rule: 'If Tide has no seeds to sow, the game ends and you take all that are left.',
        moral: `Tide could not move, so you took the last ${pieces(swept.ember, variant)}. The larger store wins.`,
      };
    case 'oware':
      return {
        ...common,
        blurb: 'Reach 25 seeds.',
        rule: 'There are 48 seeds, so the first store to hold 25 wins at once.',
        moral: 'You hold more than half. The seeds on the board no longer matter.',
      };
    default:
      return {
        ...common,
        blurb: 'The larger store wins.',
        rule: 'The game ends when either row is empty. Each player then stores what is left in their own row.',
        moral: `Tide stored the last ${pieces(swept.tide, variant)}, but your store is the larger.`,
      };
  }
}

const IDEAS: Record<Idea, (facts: Facts) => Words> = {
  capture,
  ending,
  sowing: ({ variant, move, piece }) => ({
    name: 'Sowing',
    blurb: `One ${piece} a pit, around the board.`,
    task: `Sow your pit ${pitNumber(move.pit)}.`,
    rule: `You are Ember. Choose a pit in your row, and its ${piecesWord(variant)} are dropped one by one, counter-clockwise.`,
    moral:
      move.banked > 0
        ? 'One stone fell in your store, where it is yours for good. The rest went on into Tide’s row.'
        : 'The seeds went past your store and into Tide’s row. In this game the stores only hold captures.',
  }),
  extraMove: () => ({
    name: 'The extra move',
    blurb: 'End in your store and go again.',
    task: 'Earn an extra move.',
    rule: 'If your last stone falls in your store, you move again. Find the pit with just enough stones to get there.',
    moral:
      'The last stone fell in your store, so you would move again. Always count to your store first.',
  }),
  chain: () => ({
    name: 'A chain of extra moves',
    blurb: 'Nearest the store first.',
    task: 'Earn three extra moves in a row.',
    rule: 'When two pits can end in your store, the order matters: sowing one may spoil the other.',
    moral: 'Playing the pit nearest your store first leaves the others as they are.',
  }),
  emptyCapture: () => ({
    name: 'The empty capture',
    blurb: 'Even one stone counts.',
    task: 'Capture a single stone.',
    rule: 'Here a last stone in an empty pit of yours goes to your store even with nothing opposite.',
    moral: 'There was nothing opposite, and you still stored your own stone.',
  }),
  captureRun: ({ move }) => ({
    name: 'A run of captures',
    blurb: 'Take several pits at once.',
    task: 'Capture more than two pits.',
    rule: 'After a capture you also take each pit before it, for as long as they are Tide’s and hold two or three.',
    moral: `You took ${move.capturedPits.length} pits and ${move.captured} seeds. A row of ones and twos is in danger.`,
  }),
  defence: ({ move }) => ({
    name: 'Defending',
    blurb: 'See the capture coming.',
    task: 'Save your stones.',
    rule: 'Tide can end in an empty pit that faces your fullest one. Move those stones before they are captured.',
    moral: `You moved ${move.seeds} stones out of reach. Before every move, ask what Tide could capture.`,
  }),
  relay: ({ move, piece }) => ({
    name: 'The relay',
    blurb: 'Land in a full pit and sow on.',
    task: 'Start a relay.',
    rule: `If your last ${piece} falls in a pit that is not empty, on either side, you lift that whole pit and sow on.`,
    moral: `That move took ${move.laps} laps, and stopped when a last ${piece} fell in an empty pit.`,
  }),
  relayHome: ({ move }) => ({
    name: 'A relay to the store',
    blurb: 'Count one lap further.',
    task: 'Relay into your store.',
    rule: 'A relay that ends in your store earns an extra move too. Remember to count the stone that you add.',
    moral: `After ${move.laps} laps the last stone fell in your store, so you would move again.`,
  }),
  feeding: () => ({
    name: 'Feeding',
    blurb: 'Never leave the other row empty.',
    task: 'Feed Tide.',
    rule: 'When Tide’s row is empty, you must choose a pit that reaches it.',
    moral: 'Tide has seeds to sow again. Had no pit reached, the game would have ended.',
  }),
  grandSlam: () => ({
    name: 'All or nothing',
    blurb: 'Taking everything takes nothing.',
    task: 'Try to take every seed Tide has.',
    rule: 'One of your moves would capture all of Tide’s seeds. See what happens.',
    moral: 'A move that would take everything is allowed, but it captures nothing.',
  }),
};

function words({ idea, script: { record, moves } }: LessonView): Words {
  const { variant } = record;
  const piece = pieces(1, variant).replace('1 ', '');
  return IDEAS[idea]({ variant, move: moves.at(-1) as MoveSummary, piece });
}

export const lessons = {
  title: 'Lessons',
  next: 'Next lesson',
  done: 'Lesson done',
  offer: {
    title: 'New to mancala?',
    text: 'Learn it in six short lessons.',
    decline: 'No lessons, thanks',
  },
  words,

  tally: (all: LessonView[]): string =>
    `${all.filter(({ done }) => done).length} of ${all.length} done`,
  heading: (variant: Variant, index: number, count: number): string =>
    `${game.variants[variant]} lesson ${index + 1} of ${count}`,

  advice(lesson: LessonView, { done, shown, slip, wanted, steps }: Attempt): Advice {
    const { task, rule, moral } = words(lesson);
    const answer = wanted && `Sow pit ${pitNumber(wanted.pit)}.`;
    if (done || !wanted) return { tone: 'right', lead: 'Well done.', text: moral };
    if (slip)
      return { tone: 'wrong', lead: 'Not quite.', text: sentences(study.would(slip), answer) };
    if (shown) return { lead: task, text: sentences(answer, rule) };
    return steps.found > 0
      ? { tone: 'right', lead: 'Good. Move again.', text: task }
      : { lead: task, text: rule };
  },
};
