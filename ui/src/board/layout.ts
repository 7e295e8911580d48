import type { Place, Side } from '../ipc/bindings';
import { otherSide, type Geometry } from '../services/geometry';

/** A rectangle by its centre, in pixels from the board's top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface PlaceLayout {
  place: Place;
  side: Side;
  /** A pit's number. A store has none. */
  number: number | null;
  /** The carved bowl. */
  hollow: Box;
  /** Where its count is written. */
  count: Box;
  /** Where a pit's number is engraved. */
  label: Box;
  /** What can be pressed: the bowl and everything that belongs to it. */
  target: Box;
}

export interface Layout {
  geometry: Geometry;
  width: number;
  height: number;
  /** Whether the board stands on end. */
  upright: boolean;
  near: Side;
  /** The distance from one pit to the next. */
  cell: number;
  seedSize: number;
  countSize: number;
  labelSize: number;
  places: PlaceLayout[];
  /** The stained strip that carries each row's counts. */
  bands: Record<Side, Box>;
  /** The line cut between the rows. */
  groove: Box;
}

/** In cells: the two stores and the rim, and from the end of a row to the middle of a store. */
const ENDS = 2.56;
const TO_STORE = 0.58;
const BREADTH = { least: 2.9, lying: 3.9, upright: 5.3 };

/** The largest board that fits `width` by `height`, with `near`'s row at the bottom or the left. */
export function layOut(
  geometry: Geometry,
  width: number,
  height: number,
  near: Side,
  textScale = 1,
): Layout {
  const pits = geometry.pitsPerRow;
  const upright = height > width;
  const [long, short] = upright ? [height, width] : [width, height];
  const cell = Math.min(long / (pits + ENDS), short / BREADTH.least);
  const length = cell * (pits + ENDS);
  const breadth = Math.min(short, cell * (upright ? BREADTH.upright : BREADTH.lying));

  // Counts grow with the text size, as far as leaves room for the pits.
  const unit = Math.max(cell, breadth / (upright ? 3.8 : 4.3));
  const countSize = Math.min(unit * 0.23 * textScale, unit * (upright ? 0.3 : 0.33));
  const labelSize = Math.min(Math.max(unit * 0.125, 9) * textScale, unit * 0.17);
  const rim = cell * 0.125;
  const groove = Math.max(0.5, unit * 0.006);
  const band = countSize * (upright ? 1.65 : 1.42);
  const lane = labelSize * (upright ? 1.9 : 1.75);
  const edge = breadth / 2 - rim;
  const pitEnd = edge - band - cell * 0.085;
  const plaque = countSize * (upright ? 3.4 : 2.75);
  const storeEnd = edge - plaque - cell * 0.085;

  /**
   * `along` runs toward `side`'s store and `from`..`to` toward `side`'s edge, both from the middle.
   * Standing the board on end turns it clockwise, which keeps the sowing counter-clockwise.
   */
  const box = (side: Side, along: number, size: number, from: number, to: number): Box => {
    const sign = side === near ? 1 : -1;
    const [a, b] = [sign * along, (sign * (from + to)) / 2];
    return upright
      ? { x: breadth / 2 - b, y: length / 2 + a, width: to - from, height: size }
      : { x: length / 2 + a, y: breadth / 2 + b, width: size, height: to - from };
  };

  const layOutPlace = (place: Place): PlaceLayout => {
    const side = geometry.ownerOf(place);
    if (geometry.isStore(place)) {
      const along = (pits / 2 + TO_STORE) * cell;
      const count = box(side, along, cell * 0.98, edge - plaque, edge);
      const hollow = box(side, along, cell * 0.98, -edge, storeEnd);
      return {
        place,
        side,
        number: null,
        hollow,
        count,
        label: count,
        target: box(side, along, cell, -edge, edge),
      };
    }
    const number = geometry.pitNumber(place);
    const along = (number - (pits + 1) / 2) * cell;
    return {
      place,
      side,
      number,
      hollow: box(side, along, cell * 0.875, lane, pitEnd),
      count: box(side, along, cell * 0.8, edge - band, edge),
      label: box(side, along, lane * 0.9, lane * 0.1, lane),
      target: box(side, along, cell, 0, edge),
    };
  };

  const bandOf = (side: Side): Box => box(side, 0, cell * (pits - 0.1), edge - band, edge);
  const pitAcross = pitEnd - lane;
  return {
    geometry,
    width: upright ? breadth : length,
    height: upright ? length : breadth,
    upright,
    near,
    cell,
    seedSize: Math.sqrt(cell * 0.875 * pitAcross) * 0.255,
    countSize,
    labelSize,
    places: geometry.places.map(layOutPlace),
    groove: box(near, 0, cell * (pits - 0.2), -groove, groove),
    bands: { [near]: bandOf(near), [otherSide(near)]: bandOf(otherSide(near)) } as Layout['bands'],
  };
}

/** The CSS that puts an absolutely positioned element on `box`. */
export function at({ x, y, width, height }: Box): string {
  return `left:${x - width / 2}px;top:${y - height / 2}px;width:${width}px;height:${height}px`;
}
