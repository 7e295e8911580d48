import { normalOf, trianglesOf, weld } from './solid.ts';
import type { IndexedMesh, Triangle, Vec3 } from './solid.ts';

// Binary STL: a header, a count, then for each triangle a normal, three corners and two spare bytes.
const HEADER = 80;
const BODY = HEADER + 4;
const RECORD = 50;

export function encodeStl(mesh: IndexedMesh): Buffer {
  const bytes = Buffer.alloc(BODY + RECORD * mesh.faces.length);
  bytes.write('Sower travel board, in millimetres');
  bytes.writeUInt32LE(mesh.faces.length, HEADER);
  trianglesOf(mesh).forEach((triangle, index) => {
    [normalOf(triangle), ...triangle]
      .flat()
      .forEach((value, field) => bytes.writeFloatLE(value, BODY + RECORD * index + 4 * field));
  });
  return bytes;
}

export function decodeStl(bytes: Buffer): IndexedMesh {
  const corner = (at: number): Vec3 =>
    [0, 4, 8].map((field) => bytes.readFloatLE(at + field)) as Vec3;
  const triangle = (at: number): Triangle => [corner(at + 12), corner(at + 24), corner(at + 36)];
  const length = bytes.readUInt32LE(HEADER);
  return weld(Array.from({ length }, (_, index) => triangle(BODY + RECORD * index)));
}
