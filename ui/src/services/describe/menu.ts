import type { HouseRule, Level, Opponent, Side, Variant } from '../../ipc/bindings';
import { piecesWord } from './grammar';

export const menu = {
  label: 'Main menu',
  tagline: 'Five games of mancala',
  resume: 'Resume',
  newGame: 'New game',
  start: 'Start',
  game: 'Game',
  players: 'Players',
  play: 'Opponent',
  level: 'Level',
  side: 'You play',
  rules: 'Rules',
  seedsEach: (variant: Variant): string => `Starting ${piecesWord(variant)} a pit`,

  abandon: {
    title: 'Start a new game?',
    text: 'The game in progress is not finished, and will be replaced.',
    yes: 'Start new game',
    no: 'Keep my game',
  },

  blurbs: {
    kalah: 'The classic, with extra moves and captures.',
    storehouse: 'Empty your row first and take the rest.',
    ayo: 'The Yoruba game of long relays.',
    oware: 'Capture twos and threes, by tournament rules.',
    avalanche: 'Relays, extra moves and no captures.',
  } satisfies Record<Variant, string>,

  opponents: { machine: 'Vs Machine', friend: 'Pass & Play' } satisfies Record<
    Opponent['kind'],
    string
  >,

  levelHints: { pebble: 'Easy', river: 'Normal', mountain: 'Hard' } satisfies Record<Level, string>,

  sideHints: { ember: 'Moves first', tide: 'Moves second' } satisfies Record<Side, string>,

  houseRules: {
    'empty-capture': {
      name: 'Empty capture',
      text: 'A last stone in an empty pit of yours is stored even with nothing opposite.',
    },
    'no-empty-capture': {
      name: 'No empty capture',
      text: 'A last stone in an empty pit of yours is stored only with stones opposite.',
    },
    'take-landing-seed': {
      name: 'Take the landing seed',
      text: 'When you capture, your last seed goes to your store too.',
    },
  } satisfies Record<HouseRule, { name: string; text: string }>,
};
