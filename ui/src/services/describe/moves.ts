import { isStore, ownerOf, pitNumber, rowOf, SIDES } from '../geometry';
import type { MoveSummary, Place, Position, TableView, Variant } from '../../ipc/bindings';
import { game } from './game';
import { list, pieces, pieceWord, plural, sentences } from './grammar';

/** A chain of more moves than this is summed up. */
const LONGEST_TOLD_CHAIN = 2;

const owner = (place: Place): string => game.sides[ownerOf(place)];
const laps = (count: number): string => plural(count, { one: '# lap', other: '# laps' });

function placeName(place: Place): string {
  return isStore(place) ? `${owner(place)}’s store` : `${owner(place)}’s pit ${pitNumber(place)}`;
}

/** Where a move ends, as its player would say it. */
function landing({ pit, last }: MoveSummary): string {
  if (isStore(last)) return 'the store';
  return ownerOf(last) === ownerOf(pit) ? `pit ${pitNumber(last)}` : placeName(last);
}

/** What a move does once it has left the hand, in order. */
function effects(move: MoveSummary): string[] {
  const relays = move.laps > 1;
  return [
    relays && `relays for ${laps(move.laps)}`,
    relays && move.banked > 0 && `stores ${move.banked}`,
    `ends in ${landing(move)}`,
    move.captured > 0 && `captures ${move.captured}`,
    move.spared && 'captures nothing, since it would take every seed',
    move.extraMove && 'moves again',
  ].filter((effect) => typeof effect === 'string');
}

function endlessRelay(move: MoveSummary): string {
  return `That relay would never end, so it stops after ${laps(move.laps)} and captures nothing.`;
}

function oneMove(move: MoveSummary, subject = owner(move.pit)): string {
  const sows = `${subject} sows ${move.seeds} from pit ${pitNumber(move.pit)}`;
  return move.stopped ? `${sows}. ${endlessRelay(move)}` : `${list([sows, ...effects(move)])}.`;
}

const lastPieces = (count: number, variant: Variant): string =>
  plural(count, {
    one: `the last ${pieceWord(variant)}`,
    other: `the last ${pieces(count, variant)}`,
  });

/** One player's moves in a row, and the final sweep if they ended the game. */
function moves(turn: MoveSummary[], variant: Variant): string {
  const last = turn.at(-1);
  if (!last) return '';
  const sweeps = SIDES.map(
    (side) =>
      last.swept[side] > 0 &&
      `${game.sides[side]} gathers ${lastPieces(last.swept[side], variant)}.`,
  );
  const earlier = turn.slice(0, -1);
  if (earlier.length === 0) return sentences(oneMove(last), ...sweeps);
  const stored = earlier.reduce((sum, { banked }) => sum + banked, 0);
  const extras = plural(earlier.length, { one: '# extra move', other: '# extra moves' });
  const opening =
    turn.length > LONGEST_TOLD_CHAIN
      ? [`${owner(last.pit)} earns ${extras} and stores ${stored}.`]
      : earlier.map((move) => oneMove(move));
  return sentences(...opening, oneMove(last, 'Then'), ...sweeps);
}

const score = ({ stores }: Position): string => `Ember ${stores.ember}, Tide ${stores.tide}.`;

function position(shown: Position): string {
  const rows = SIDES.map((side) => {
    const counts = rowOf(side).map((pit) => shown.pits[pit]);
    return `${game.sides[side]}’s pits 1 to 6: ${counts.join(', ')}.`;
  });
  return sentences(...rows, `Stores: ${score(shown)}`);
}

function standing(view: TableView): string {
  const { outcome, variant } = view.board;
  if (outcome) return sentences(game.ending(outcome.reason, variant), `${game.verdict(view)}.`);
  return `${game.status(view)}.`;
}

export const speech = {
  boardRole: 'mancala board',
  boardName: (variant: Variant): string => game.variants[variant],
  placeName,
  endlessRelay,
  moves,
  position,

  place: (place: Place, count: number, variant: Variant): string =>
    `${placeName(place)}, ${count === 0 ? 'empty' : pieces(count, variant)}`,

  preview(move: MoveSummary): string {
    if (move.stopped) return 'Starts a relay that never ends, and captures nothing.';
    const text = list([...effects(move), ...(move.outcome ? ['ends the game'] : [])]);
    return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
  },

  /** Moves, then how the game stands. The score can wait when the computer's answer will bring it. */
  turn: (turn: MoveSummary[], view: TableView): string =>
    sentences(
      moves(turn, view.board.variant),
      !view.machineToMove && sentences(score(view.board.position), standing(view)),
    ),

  /** Said on coming to the board, where a reader would give only the pit that has the focus. */
  arrival: (view: TableView): string =>
    sentences(
      `${game.title(view)}.`,
      view.opponent.kind === 'machine' && `You are ${game.sides[view.opponent.person]}.`,
      view.moves.length > 0 && score(view.board.position),
      standing(view),
    ),

  undone: (view: TableView): string =>
    sentences('Move taken back.', score(view.board.position), standing(view)),

  board: (view: TableView): string => sentences(position(view.board.position), standing(view)),
};
