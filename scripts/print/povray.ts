import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dot, meshOf, minus, normalOf, trianglesOf } from './solid.ts';
import type { Solid, Triangle, Vec3 } from './solid.ts';
import { WORK_DIR, runTool } from './tools.ts';

export interface Scene {
  /** Solids by their colour, as `#rrggbb`. */
  objects: [colour: string, solid: Solid][];
  camera: { from: Vec3; at: Vec3; angle: number };
  pixels: [number, number];
}

/** Faces that meet at less than this angle are shaded as one curved surface. */
const CREASE = Math.cos((24 * Math.PI) / 180);

function vector(values: number[]): string {
  return `<${values.map((value) => value.toFixed(4)).join()}>`;
}

function areaOf([a, b, c]: Triangle): number {
  const [u, v] = [minus(b, a), minus(c, a)];
  return Math.sqrt(Math.max(0, dot(u, u) * dot(v, v) - dot(u, v) ** 2)) / 2;
}

function describeSolid(colour: string, solid: Solid): string {
  const faces = trianglesOf(meshOf(solid))
    .map((corners) => ({ corners, normal: normalOf(corners), area: areaOf(corners) }))
    .filter(({ area }) => area > 1e-7);
  const facesAt = new Map<Vec3, typeof faces>();
  for (const face of faces) {
    for (const corner of face.corners) facesAt.set(corner, [...(facesAt.get(corner) ?? []), face]);
  }
  const shading = (corner: Vec3, own: Vec3): number[] => {
    const smooth = facesAt.get(corner)?.filter(({ normal }) => dot(normal, own) > CREASE) ?? [];
    const total = smooth.reduce((sum, { area }) => sum + area, 0);
    return ([0, 1, 2] as const).map((axis) =>
      smooth.reduce((sum, { normal, area }) => sum + (normal[axis] * area) / total, 0),
    );
  };
  const triangles = faces.map(({ corners, normal }) => {
    const points = corners.map((corner) => `${vector(corner)},${vector(shading(corner, normal))}`);
    return `smooth_triangle{${points.join()}}`;
  });
  const rgb = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) / 255);
  return `mesh{${triangles.join('\n')} pigment{srgb ${vector(rgb)}}
    finish{diffuse 0.8 ambient 0.2 specular 0.18 roughness 0.03}}`;
}

/** Photographs the scene on a plain table, and writes a JPEG file. */
export function render({ objects, camera, pixels: [width, height] }: Scene, path: string): void {
  const source = join(WORK_DIR, 'scene.pov');
  writeFileSync(
    source,
    `#version 3.7;
    global_settings{assumed_gamma 1}
    camera{location ${vector(camera.from)} sky z up z right -x*${width / height}
      angle ${camera.angle} look_at ${vector(camera.at)}}
    light_source{<-600,-250,800> rgb <0.9,0.87,0.82>
      area_light x*300,y*300,7,7 adaptive 1 circular orient}
    light_source{<500,-700,450> rgb <0.26,0.28,0.31> shadowless}
    plane{z,0 pigment{srgb <0.87,0.85,0.82>} finish{diffuse 0.7 ambient 0.35}}
    ${objects.map(([colour, solid]) => describeSolid(colour, solid)).join('\n')}`,
  );
  const quality = ['+A0.12', '+R3', '-J', '+FJ', 'Compression=88'];
  runTool('povray', [`+I${source}`, `+O${path}`, `+W${width}`, `+H${height}`, '-D', ...quality]);
}
