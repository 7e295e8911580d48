import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from 'svelte/compiler';
import { expect, test } from 'vitest';
import { readLanguage, signaturesOf, SOURCE_LANGUAGE, STAND_IN } from './catalogue.ts';
import { checkIds, gapsOf, idsAskedFor } from './message-ids.ts';

const read = (text: string) => signaturesOf(new Map([['some.ftl', text]]));

test('every message is used', { timeout: 60_000 }, () => {
  const folder = join(import.meta.dirname, '..', 'src');
  const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(ts|svelte)$/.test(name) && !/\.(test|d)\.ts$/.test(name))
    .map((name) => ({ name, text: readFileSync(join(folder, name), 'utf8') }));
  const patterns = sources.flatMap(({ name, text }) =>
    idsAskedFor(name.endsWith('.svelte') ? compile(text, { filename: name }).js.code : text),
  );
  // A gap is filled by a value that the page or its bindings name somewhere.
  const words = new Set(sources.flatMap(({ text }) => text.match(/[\w-]+/g) ?? []));
  const files = readLanguage(SOURCE_LANGUAGE);
  const catalogue = [...files.values()].join('\n');
  // These read messages for themselves, and not through `t`.
  const build = ['messages-plugin.ts', 'system-files.ts', 'otau-words.ts']
    .map((name) => readFileSync(join(import.meta.dirname, name), 'utf8'))
    .join('');
  const isUsed = (id: string): boolean =>
    (id.startsWith(STAND_IN) && isUsed(id.slice(STAND_IN.length))) ||
    build.includes(`'${id}'`) ||
    catalogue.includes(`{ ${id} }`) ||
    patterns.some((pattern) => gapsOf(pattern, id)?.every((gap) => words.has(gap)));
  expect([...signaturesOf(files).keys()].filter((id) => !isUsed(id))).toEqual([]);
});

test('an argument takes its type from how it is used, in quoted messages too', () => {
  const signatures = read(`
inner = { $count ->
    [one] { $name }
   *[other] { $count }
  }
outer = { inner } { DATETIME($day) } { $pieces ->
    [seeds] a
   *[stones] b
  } { $proven ->
    [true] a
   *[false] b
  }`);
  expect(Object.fromEntries(signatures.get('outer')!)).toEqual({
    count: 'number',
    name: 'string | number',
    day: 'Date',
    pieces: "'seeds' | 'stones'",
    proven: 'boolean',
  });
});

test('a faulty Fluent file is refused', () => {
  expect(() => read('good = Yes\nbad = { $open\n')).toThrow(/^some\.ftl:\d/);
  expect(() => read('same = One\nsame = Two\n')).toThrow('same is defined twice');
  expect(() => read('quotes = { nothing }\n')).toThrow('quotes nothing');
  expect(() => read('quotes = { -nothing }\n')).toThrow('quotes -nothing');
});

test('an id that names no message, or is hidden in a variable, is refused', () => {
  const check = (code: string) => () => checkIds(idsAskedFor(code), ['yes', 'level-river']);
  expect(check("t(sure ? 'yes' : `level-${level}`)")).not.toThrow();
  expect(check("t(sure ? 'yes' : 'no')")).toThrow('There is no message no');
  expect(check('t(`level-${level}-hint`)')).toThrow('There is no message level-…-hint');
  expect(check('t(id)')).toThrow('Write the id');
});
