import type { Vec2 } from './solid.ts';

/** One straight move that lays down sparse infill. */
export interface Stroke {
  from: Vec2;
  to: Vec2;
  /** Cubic millimetres of plastic. */
  volume: number;
}

export interface Gcode {
  time: string;
  grams: number;
  layerHeight: number;
  /** The extruders that lay down plastic. */
  extruders: Set<string>;
  /** The corners of the rectangle that the outer walls span. */
  footprint: { min: Vec2; max: Vec2 };
  /** By the height of the layer's top. */
  infill: Map<number, Stroke[]>;
}

/** Reads PrusaSlicer's G-code, which must use relative extrusion. */
export function parseGcode(text: string): Gcode {
  const note = (key: string): string => {
    const start = text.lastIndexOf(`\n; ${key} = `);
    if (start < 0) throw new Error(`The G-code does not give its ${key}.`);
    return text.slice(text.indexOf('=', start) + 2, text.indexOf('\n', start + 1));
  };
  const filamentArea = Math.PI * (parseFloat(note('filament_diameter')) / 2) ** 2;
  const extruders = new Set<string>();
  const infill = new Map<number, Stroke[]>();
  let layer: Stroke[] = [];
  let at: Vec2 = [0, 0];
  let extruder = 'T0';
  let feature = '';
  let min: Vec2 = [Infinity, Infinity];
  let max: Vec2 = [-Infinity, -Infinity];

  for (const line of text.split('\n')) {
    if (line.startsWith(';Z:')) {
      layer = [];
      infill.set(Number(line.slice(3)), layer);
    } else if (line.startsWith(';TYPE:')) {
      feature = line.slice(6);
    } else if (/^T\d/.test(line)) {
      extruder = line.slice(0, 2);
    } else {
      const move = /^G1 X(\S+) Y(\S+)(?: E(\S+))?/.exec(line);
      if (!move) continue;
      const to: Vec2 = [Number(move[1]), Number(move[2])];
      const volume = Number(move[3] ?? 0) * filamentArea;
      if (volume > 0) extruders.add(extruder);
      if (volume > 0 && feature === 'Internal infill') layer.push({ from: at, to, volume });
      if (volume > 0 && feature === 'External perimeter') {
        min = [Math.min(min[0], to[0]), Math.min(min[1], to[1])];
        max = [Math.max(max[0], to[0]), Math.max(max[1], to[1])];
      }
      at = to;
    }
  }
  return {
    time: note('estimated printing time (normal mode)'),
    grams: Number(note('total filament used [g]')),
    layerHeight: Number(note('layer_height')),
    extruders,
    footprint: { min, max },
    infill,
  };
}
