import type { Variant } from '../../ipc/bindings';

export const LOCALE = 'en';

/** Makes a formatter when it is first used: each loads locale data, which would slow the launch. */
export function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

const plurals = lazily(() => new Intl.PluralRules(LOCALE));
const numbers = lazily(() => new Intl.NumberFormat(LOCALE));
const lists = lazily(() => new Intl.ListFormat('en-GB', { type: 'conjunction' }));

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** The form that goes with `count`, with `#` replaced by the number. */
export function plural(count: number, forms: Forms): string {
  return (forms[plurals().select(count)] ?? forms.other).replace('#', numbers().format(count));
}

/** "a, b and c". */
export const list = (items: string[]): string => lists().format(items);

/** Joins the sentences that there are. */
export const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

const playsWithSeeds = (variant: Variant): boolean => variant === 'ayo' || variant === 'oware';

/** What a game calls its pieces. */
export const piecesWord = (variant: Variant): string =>
  playsWithSeeds(variant) ? 'seeds' : 'stones';

export const pieceWord = (variant: Variant): string => (playsWithSeeds(variant) ? 'seed' : 'stone');

/** "1 stone", "4 seeds". */
export const pieces = (count: number, variant: Variant): string =>
  plural(
    count,
    playsWithSeeds(variant)
      ? { one: '# seed', other: '# seeds' }
      : { one: '# stone', other: '# stones' },
  );
