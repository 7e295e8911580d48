import loadManifold from 'manifold-3d';
import type { CrossSection as Section, Manifold as Solid, Vec2, Vec3 } from 'manifold-3d';

const library = await loadManifold();
library.setup();

export const { CrossSection, Manifold } = library;
export type { Section, Solid, Vec2, Vec3 };
export type Triangle = [Vec3, Vec3, Vec3];

export interface IndexedMesh {
  vertices: Vec3[];
  faces: Vec3[];
}

/** Volumes below this, in cubic millimetres, are rounding error. */
const NEGLIGIBLE_VOLUME = 1e-3;

export function meshOf(solid: Solid): IndexedMesh {
  const mesh = solid.getMesh();
  return {
    vertices: Array.from({ length: mesh.numVert }, (_, i) => [...mesh.position(i)] as Vec3),
    faces: Array.from({ length: mesh.numTri }, (_, i) => [...mesh.verts(i)] as Vec3),
  };
}

export function trianglesOf({ vertices, faces }: IndexedMesh): Triangle[] {
  return faces.map((face) => face.map((corner) => vertices[corner]) as Triangle);
}

/** Joins triangles at corners that are exactly equal, as a slicer does on reading an STL file. */
export function weld(triangles: Triangle[]): IndexedMesh {
  const indices = new Map<string, number>();
  const vertices: Vec3[] = [];
  const indexOf = (corner: Vec3): number => {
    const key = corner.join();
    const index = indices.get(key) ?? vertices.push(corner) - 1;
    indices.set(key, index);
    return index;
  };
  return { faces: triangles.map((triangle) => triangle.map(indexOf) as Vec3), vertices };
}

/** Throws unless the mesh is closed. */
export function solidOf({ vertices, faces }: IndexedMesh): Solid {
  return new Manifold(
    new library.Mesh({
      numProp: 3,
      vertProperties: Float32Array.from(vertices.flat()),
      triVerts: Uint32Array.from(faces.flat()),
    }),
  );
}

export function minus(a: Vec3, b: Vec3): Vec3 {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function dot(a: Vec3, b: Vec3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function normalOf([a, b, c]: Triangle): Vec3 {
  const [ux, uy, uz] = minus(b, a);
  const [vx, vy, vz] = minus(c, a);
  const normal: Vec3 = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
  const length = Math.hypot(...normal) || 1;
  return [normal[0] / length, normal[1] / length, normal[2] / length];
}

export function extentOf(solid: Solid): Vec3 {
  const { min, max } = solid.boundingBox();
  return minus(max, min);
}

export function centreOf(section: Section): Vec2 {
  const { min, max } = section.bounds();
  return [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2];
}

export function overlaps(a: Solid, b: Solid): boolean {
  const shared = a.intersect(b);
  const volume = shared.volume();
  shared.delete();
  return volume > NEGLIGIBLE_VOLUME;
}

/** The areas that a section surrounds. */
export function holesIn(section: Section): Section[] {
  const filled = new CrossSection(
    section.toPolygons().filter((contour) => !new CrossSection([contour], 'Positive').isEmpty()),
  );
  return filled.subtract(section).decompose();
}
