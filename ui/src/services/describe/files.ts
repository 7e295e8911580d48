import type {
  BySide,
  DialogWords,
  FileError,
  FileFault,
  FileNotice,
  MoveError,
  Standing,
} from '../../ipc/bindings';
import { game } from './game';
import { LOCALE, plural } from './grammar';

type Tags = [name: string, value: string][];

const number = (value: number): string => value.toLocaleString(LOCALE);
const tag = (tags: Tags, wanted: string): string | undefined =>
  tags.find(([name]) => name.toLowerCase() === wanted)?.[1];

const ILLEGAL: Record<MoveError, string> = {
  gameOver: 'the game is over',
  opponentsPit: 'it is the other player’s turn',
  emptyPit: 'that pit is empty',
  mustFeed: 'the other row is empty, and that pit does not reach it',
};

const TAG_NAMES = new Map([
  ['South', game.sides.ember],
  ['North', game.sides.tide],
]);

function cause(fault: FileFault): string {
  switch (fault.kind) {
    case 'unreadable':
      return `The file could not be read: ${fault.reason}.`;
    case 'tooLarge':
      return 'It is over 20 MB, which is more than Sower opens.';
    case 'tooDeep':
      return 'Variations are nested over 100 deep.';
    case 'noGame':
      return 'This is not a game: it has no tags and no moves.';
    case 'badTag':
      return 'A tag must be written [Name "value"], on one line.';
    case 'openComment':
      return 'A comment opens with { and never closes.';
    case 'openVariation':
      return 'A variation opens with ( and never closes.';
    case 'notAMove':
      return `“${fault.text}” is not a move.`;
    case 'unknownVariant':
      return `Sower does not play “${fault.name}”. It plays Kalah, Storehouse, Ayo, Oware and Avalanche.`;
    case 'unknownRule':
      return `“${fault.name}” is not a house rule of this game.`;
    case 'badSeeds':
      return `This game does not start with “${fault.text}” a pit.`;
    case 'badPosition':
      return `The FEN tag is wrong: ${fault.reason}.`;
    case 'illegalMove':
      return `Move ${number(fault.number)}, ${'ABCDEFabcdef'.charAt(fault.pit)}, is illegal: ${ILLEGAL[fault.reason]}.`;
  }
}

const score = ({ ember, tide }: BySide<number>): string =>
  `${game.sides.ember} ${ember}, ${game.sides.tide} ${tide}`;

const dialog = (title: string): DialogWords => ({
  title,
  gameFiles: 'Game files',
  allFiles: 'All files',
});

export const files = {
  title: 'Game files',
  openHeading: 'Open a game',
  openHint: 'From Sower, Aualé or PlayStrategy. Your game in progress stays as it is.',
  open: 'Open a file…',
  pasteLabel: 'Or paste a game here',
  openPasted: 'Open pasted game',
  nothingPasted: 'Paste a game into the box first.',
  pastedTitle: (count: number): string =>
    plural(count, { one: 'Pasted game', other: 'Pasted games' }),
  currentHeading: 'Current game',
  replay: 'Replay',
  save: 'Save…',
  copy: 'Copy',
  copied: 'Game copied.',
  notCopied: 'The clipboard could not be used. You can copy the game from here:',
  openDialog: dialog('Open a game'),
  saveDialog: dialog('Save the game'),
  unreadable: 'Cannot be opened',

  saved: (name: string): string => `Saved as ${name}.`,
  notSaved: (detail: string): string => `The game was not saved: ${detail}.`,
  refused: (name: string, why: string): string => `${name} was not opened. ${why}`,
  games: (count: number): string => plural(count, { one: '# game', other: '# games' }),
  moves: (count: number): string => plural(count, { one: '# move', other: '# moves' }),
  numbered: (index: number): string => `Game ${number(index + 1)}`,
  lastPosition: (stores: BySide<number>): string => `The last position: ${score(stores)}`,
  tagName: (name: string): string => TAG_NAMES.get(name) ?? name,

  /** What a file calls a game, if anything. */
  nameOf(tags: Tags): string | undefined {
    const [south, north] = [tag(tags, 'south'), tag(tags, 'north')];
    if (south ?? north) return `${south ?? game.sides.ember} against ${north ?? game.sides.tide}`;
    return tag(tags, 'title') ?? tag(tags, 'event');
  },

  result({ over, winner }: Standing): string {
    if (!over) return 'Unfinished';
    return winner ? `${game.sides[winner]} won` : 'Drawn';
  },

  fault: ({ line, fault }: FileError): string =>
    line === null ? cause(fault) : `Line ${number(line)}: ${cause(fault)}`,

  notice(notice: FileNotice): string {
    switch (notice.kind) {
      case 'movesAfterEnd':
        return plural(notice.moves, {
          one: `The game was over before the last move, on line ${notice.line}, so it is left out.`,
          other: `The game was over before the last # moves, from line ${notice.line}, so they are left out.`,
        });
      case 'gameGuessed':
        return `No tag names the game, so it was read as ${game.variants[notice.variant]}.`;
      case 'resultDiffers':
        return `The moves do not lead to the stated result, ${notice.ember}–${notice.tide}.`;
    }
  },

  pages: {
    label: 'Pages',
    first: 'First page',
    previous: 'Previous page',
    next: 'Next page',
    last: 'Last page',
    at: (page: number, pages: number): string => `Page ${number(page + 1)} of ${number(pages)}`,
  },
};
