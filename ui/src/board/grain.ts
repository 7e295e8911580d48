import { seededRandom } from './random';

/** One stroke of the wood's figure, on a plank 1000 long and 460 across. */
export interface Fibre {
  path: string;
  width: number;
  opacity: number;
  light: boolean;
  dashes?: string;
}

const KNOTS = [
  { x: 300, y: 226, length: 210, push: 26 },
  { x: 790, y: 110, length: 150, push: 17 },
  { x: 640, y: 400, length: 190, push: 13 },
];

/** A fibre wanders slowly, and swells around each knot it passes. */
function fibreHeight(x: number, start: number): number {
  const wander = 9 * Math.sin(x / 190 + start / 170) + 2.4 * Math.sin(x / 53 + start / 41);
  return KNOTS.reduce((y, knot) => {
    const offset = start - knot.y;
    const nearness = Math.exp(-(((x - knot.x) / knot.length) ** 2) * 2 - (offset / 75) ** 2);
    return y + Math.tanh(offset / 9) * knot.push * nearness;
  }, start + wander);
}

function trace(start: number): string {
  const points = Array.from({ length: 51 }, (_, step) => {
    return `${step * 20},${fibreHeight(step * 20, start).toFixed(1)}`;
  });
  return `M${points.join(' ')}`;
}

function growWood(): Fibre[] {
  const random = seededRandom(7);
  const between = (low: number, high: number): number => low + random() * (high - low);
  const fibres = (gap: number, make: () => Omit<Fibre, 'path'>): Fibre[] => {
    const made: Fibre[] = [];
    for (let y = -12; y < 472; y += gap * between(0.35, 1.65))
      made.push({ path: trace(y), ...make() });
    return made;
  };
  const dashes = (on: number, off: number): string =>
    Array.from({ length: 10 }, (_, i) => (between(0.2, 1.8) * (i % 2 ? off : on)).toFixed(0)).join(
      ' ',
    );
  return [
    // Broad bands of early and late wood, the rings between them, and the pores.
    ...fibres(15, () => ({
      width: between(5, 22),
      opacity: between(0.03, 0.085),
      light: random() < 0.45,
    })),
    ...fibres(5.5, () => ({
      width: between(0.35, 1.3),
      opacity: between(0.07, 0.24),
      light: random() < 0.25,
      dashes: dashes(260, 30),
    })),
    ...fibres(4.5, () => ({
      width: 0.5,
      opacity: between(0.12, 0.3),
      light: false,
      dashes: dashes(7, 34),
    })),
  ];
}

export const GRAIN: readonly Fibre[] = growWood();
