import type { Place, SetupVerdict, Variant } from '../../ipc/bindings';
import { isStore, ownerOf, pitNumber } from '../geometry';
import { game } from './game';
import { pieces, piecesWord } from './grammar';

export const setup = {
  title: 'Set up a position',
  link: 'Set up',
  studyTitle: 'Your position',
  board: 'Position',
  toMove: 'To move',
  fewer: 'One fewer',
  more: 'One more',
  clear: 'Empty board',
  usual: 'Usual start',
  notation: 'As text',
  notationHint: 'Paste a position here, or copy this one.',
  study: 'Study',
  play: 'Play',

  howTo: (variant: Variant): string =>
    `Choose a pit or a store, then set its ${piecesWord(variant)}.`,
  keys: 'Arrows choose a place. Type a number, or press plus or minus, to set it.',

  place: (place: Place): string =>
    `${game.sides[ownerOf(place)]}’s ${isStore(place) ? 'store' : `pit ${pitNumber(place)}`}`,

  verdict(verdict: SetupVerdict, total: number, variant: Variant): string {
    switch (verdict.kind) {
      case 'ready':
        return `${game.variants[variant]}, with ${pieces(total, variant)} in all.`;
      case 'notAPosition':
        return 'That text is not a position. It takes 12 pits, 2 stores and S or N, joined by hyphens.';
      case 'alreadyOver':
        return 'The game would already be over in this position.';
      case 'seedCount': {
        const { least, most } = verdict;
        const needed = `${least === most ? 'exactly' : `${least} to`} ${pieces(most, variant)}`;
        return `${game.variants[variant]} needs ${needed} in all, not ${total}.`;
      }
    }
  },
};
