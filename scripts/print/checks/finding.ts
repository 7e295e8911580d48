/** The outcome of one check, with what was measured. */
export interface Finding {
  passed: boolean;
  text: string;
}

export function mm(...lengths: number[]): string {
  return `${lengths.map((length) => Number(length.toFixed(2))).join(' x ')} mm`;
}
