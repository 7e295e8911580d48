/** What a size promises. The model has its own figures, and the checks hold it to these. */
export interface Size {
  name: string;
  /** Side of the square print bed, in millimetres. */
  bed: number;
  /** Diameter of the largest bead it is played with. */
  bead: number;
}

export const SIZES: readonly Size[] = [
  { name: 'standard', bed: 256, bead: 12 },
  { name: 'mini', bed: 180, bead: 10 },
];

export const PIECES_IN_A_SET = 84;

/** Infill, in per cent. Pieces are solid so that they have some weight in the hand. */
export const INFILL = { board: 5, hinge: 15, piece: 100 } as const;
