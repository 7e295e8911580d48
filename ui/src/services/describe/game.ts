import type {
  BoardView,
  EndReason,
  Level,
  MoveError,
  MoveEvent,
  MoveSummary,
  Opponent,
  Side,
  TableView,
  Variant,
} from '../../ipc/bindings';
import { piecesWord } from './grammar';

const sides: Record<Side, string> = { ember: 'Ember', tide: 'Tide' };
const levels: Record<Level, string> = { pebble: 'Pebble', river: 'River', mountain: 'Mountain' };
const variants: Record<Variant, string> = {
  kalah: 'Kalah',
  storehouse: 'Storehouse',
  ayo: 'Ayo',
  oware: 'Oware',
  avalanche: 'Avalanche',
};

function verdict({ board, opponent }: TableView): string {
  const winner = board.outcome?.winner;
  if (!winner) return 'A draw';
  if (opponent.kind === 'friend') return `${sides[winner]} wins`;
  return winner === opponent.person ? 'You win' : `${levels[opponent.level]} wins`;
}

export const game = {
  sides,
  levels,
  variants,
  verdict,

  controls: 'Game controls',
  undo: 'Undo',
  moves: 'Moves',
  readBoard: 'Read board',
  repeatMove: 'Last move',
  result: 'Result',
  rematch: 'Rematch',
  swapSides: 'Swap sides',
  toMenu: 'Main menu',
  noMoves: 'No moves yet.',
  howToSkip: 'Press the board to skip ahead.',
  lap: 'Lap',

  title: ({ board, opponent }: { board: { variant: Variant }; opponent: Opponent }): string =>
    opponent.kind === 'friend'
      ? `${variants[board.variant]}, Pass & Play`
      : `${variants[board.variant]} against ${levels[opponent.level]}`,

  player(side: Side, opponent: Opponent): string {
    if (opponent.kind === 'friend') return sides[side];
    return side === opponent.person ? 'You' : levels[opponent.level];
  },

  status(view: TableView, { thinking = false, sowing = false } = {}): string {
    const { board, opponent } = view;
    const mover = sides[board.position.turn];
    if (board.outcome) return verdict(view);
    if (sowing)
      return opponent.kind === 'machine' && !view.machineToMove ? 'You sow' : `${mover} sows`;
    if (thinking) return `${mover} thinks…`;
    return opponent.kind === 'machine' && !view.machineToMove ? 'Your turn' : `${mover}’s turn`;
  },

  refusal: {
    store: 'Stores only collect. Choose a pit to sow.',
    thinking: 'The computer is thinking.',
  },

  blocked(reason: MoveError, { position, variant }: BoardView): string {
    switch (reason) {
      case 'gameOver':
        return 'The game is over.';
      case 'opponentsPit':
        return `That pit is in the other row. ${sides[position.turn]} is to move.`;
      case 'emptyPit':
        return `That pit has no ${piecesWord(variant)} to sow.`;
      case 'mustFeed':
        return 'The other row is empty, so you must choose a pit that reaches it.';
    }
  },

  callout(event: MoveEvent): string {
    switch (event.kind) {
      case 'extraMove':
        return 'Extra move';
      case 'capture':
        return `${sides[event.side]} captures ${event.seeds}`;
      case 'captureSpared':
        return 'All or nothing: no capture';
      case 'relayStopped':
        return 'Endless relay stopped';
      case 'sweep':
        return `${sides[event.side]} gathers ${event.seeds}`;
      default:
        return '';
    }
  },

  /** What a previewed move would add to the mover's store. */
  previewTag({ banked, captured }: MoveSummary): string {
    return banked + captured > 0 ? `+${banked + captured}` : '';
  },

  ending(reason: EndReason, variant: Variant): string {
    switch (reason) {
      case 'rowEmpty':
        return variant === 'storehouse'
          ? 'A row ran out of stones, and its owner took what was left in the other.'
          : 'A row ran out of stones, and the other row went to its owner’s store.';
      case 'noMove':
        return variant === 'ayo'
          ? 'The player to move had no seeds, so the other took what was left.'
          : 'There was no move to make, so each player stored their own row.';
      case 'majority':
        return 'A store reached 25 seeds, more than half of all there are.';
      case 'repetition':
        return variant === 'ayo'
          ? 'The same position came round twice. The seeds left count for nobody.'
          : 'The same position came round twice, so each player stored their own row.';
    }
  },
};
