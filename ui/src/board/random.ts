/** Numbers from 0 to 1 that are the same for the same `seed`, so that the board never reshuffles. */
export function seededRandom(seed: number): () => number {
  let counter = Math.imul(seed + 1, 0x2545f491);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
