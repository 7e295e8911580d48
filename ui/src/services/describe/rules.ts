import type { Variant } from '../../ipc/bindings';
import { pieces } from './grammar';

interface GameRules {
  origin: string;
  steps: string[];
  /** The caption of the game's diagram, whose position is in `help/examples.ts`. */
  example: string;
  notes: string[];
}

const games: Record<Variant, GameRules> = {
  kalah: {
    origin:
      'The game most people mean by “Mancala”. William Julius Champion Jr. put it on sale in the United States in the 1940s, drawing on much older sowing games.',
    steps: [
      'Sow one stone into each pit and into your own store. Pass over the other store.',
      'If your last stone falls in your store, move again.',
      'If it falls in an empty pit of yours and there are stones opposite, store it and them. Thirteen stones come right round to the pit they left, which counts as empty.',
      'The game ends the moment either row is empty, even if you had earned another move. Each player stores what is left in their own row.',
    ],
    example:
      'Ember sows 3 from pit 2. The last falls in empty pit 5, and captures itself and the 6 opposite.',
    notes: [],
  },
  storehouse: {
    origin:
      '“Grains to the storehouse”, also called African Chess or Sowing Chess, comes to us as a printed travel set. It is Kalah with the ending turned around.',
    steps: [
      'Sow as in Kalah, and move again when your last stone falls in your store.',
      'A last stone in an empty pit of yours always goes to your store, with whatever lies opposite, even if that is nothing.†',
      'When a row is empty the game ends, and that row’s owner takes everything left in the other. It does not matter whose move emptied it.†',
    ],
    example:
      'Ember stores the stone from pit 6. That empties Ember’s row, so Ember also takes Tide’s last 10.',
    notes: [],
  },
  ayo: {
    origin:
      'Ayo (say ah-YOH), also Ayoayo or Ayò, is a Yoruba game from south-western Nigeria, traditionally played with the grey seeds of the bonduc vine.',
    steps: [
      'Sow into the pits only: stores just hold captures. The pit you chose is passed over for the whole move, and no other is.†',
      'If your last seed falls in an occupied pit, on either side, lift that pit and sow on. This is a relay.',
      'If it falls in an empty pit your move ends. If the pit is yours, capture the seeds opposite; your last seed stays.',
      'If your row is empty on your turn, the game ends and your opponent takes every seed left.',
      'Some relays never end. One that is still going after 2,000 laps stops where it is and captures nothing.†',
      'If the same position comes round twice the game ends, and the seeds on the board count for nobody.†',
    ],
    example:
      'Ember sows 2 from pit 1 into pit 3, lifts its 2 and sows on to empty pit 5, capturing the 5 opposite.',
    notes: ['If you know Ayò Ọlọ́pọ́n with captures of two and three, the game you want is Oware.'],
  },
  oware: {
    origin:
      'The Akan game of Ghana, played under many names across West Africa and the Caribbean. These are the Abapa rules used in tournaments.',
    steps: [
      'Sow into the pits only. Twelve seeds or more pass over the pit they left.',
      'If your last seed brings a pit of your opponent’s to 2 or 3, capture it. Capture each pit before it too, while they are your opponent’s and hold 2 or 3.',
      'A move that would capture all your opponent’s seeds may be played, but captures nothing.',
      'If your opponent’s row is empty, you must choose a move that reaches it.',
      'A store of 25 wins at once. If there is no move to make, or the same position comes round twice, each player stores their own row.',
    ],
    example:
      'Ember sows 4 from pit 5, bringing Tide’s first three pits to 2, 3 and 2, and captures all 7.',
    notes: [],
  },
  avalanche: {
    origin:
      'A playground favourite that joins Kalah’s board to the relay sowing of games such as Congkak from South-East Asia.',
    steps: [
      'Sow as in Kalah, your own store included. There are no captures.',
      'If your last stone falls in an occupied pit, on either side, lift that pit and sow on.',
      'If it falls in your store, move again. If it falls in an empty pit, your turn ends.',
      'The game ends as Kalah does, judged once the move’s last stone is down.†',
    ],
    example:
      'Ember sows 2 from pit 2 into pit 4, lifts its 3 and sows on into the store, earning another move.',
    notes: [
      'With four stones a pit or more, Ember can win before Tide has moved at all. That is why the usual start is three.',
    ],
  },
};

export const rules = {
  title: 'Rules',
  basics:
    'Each player has a row of six pits and the store at the end of it. On your turn, lift everything from one of your pits and sow it, one piece a pit, counter-clockwise. Ember moves first, and at the end the fuller store wins.',
  games,
  rulings: '† The usual descriptions do not settle this point, so this is Sower’s own ruling.',
  houseRule: ({ name, text }: { name: string; text: string }): string =>
    `House rule, “${name}”: ${text}`,

  mountain(variant: Variant, provenSeeds: number | null): string {
    if (provenSeeds === null)
      return 'Mountain searches deeply here, but does not promise perfect play.';
    const endgame = `Mountain plays perfectly with up to ${pieces(provenSeeds, variant)} on the board.`;
    return variant === 'kalah'
      ? `${endgame} With three or four stones a pit and no house rule, it is perfect from the first move.`
      : endgame;
  },
};
