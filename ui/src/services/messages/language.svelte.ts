// Which language the page is in.
import { FluentBundle, type FluentResource } from '@fluent/bundle';
import { negotiateLanguages } from '@fluent/langneg';
import languages, { type Language } from 'virtual:messages';

const FALLBACK = 'en';
/** The regions that are kept for generated languages, such as en-XA. */
const GENERATED = /-X[AB]$/;
/** The library passes over a tag with a numeric region, such as es-419, or with an extension. */
const UNNEGOTIABLE = /-(\d{3}|[a-z])(-.*)?$/i;
const STAND_IN = 'otau-';
const REGIONAL = /^[a-z]{2,3}-([A-Z]{2}|\d{3})$/;

/** Every language by its tag, with its own name for itself. */
export const LANGUAGES: Record<string, Pick<Language, 'name'>> = languages;

interface Loaded extends Pick<Language, 'direction'> {
  tag: string;
  bundle: FluentBundle;
  /** The same, with the messages of `otau.ftl` in place of those that they stand in for. */
  otauBundle: FluentBundle;
  /** Adds the messages that the main menu does without. */
  complete: () => Promise<void>;
}

let loaded = $state.raw() as Loaded;
let latest: Promise<Loaded>;

/** Whatever reads this is done again when the language changes. */
export const language = (): Loaded => loaded;

function bestOf(preferred: string[]): string {
  const tags = preferred.map((tag) => tag.replace(UNNEGOTIABLE, ''));
  return negotiateLanguages(tags, Object.keys(languages))[0] ?? FALLBACK;
}

const standInsOf = ({ body }: FluentResource): FluentResource => ({
  body: body
    .filter(({ id }) => id.startsWith(STAND_IN))
    .map((message) => ({ ...message, id: message.id.slice(STAND_IN.length) })),
});

async function load(preferred: string[], menuOnly: boolean): Promise<Loaded> {
  const [first = ''] = preferred;
  const generated = GENERATED.test(first) && (await import('./generated-languages')).named(first);
  const tag = generated ? FALLBACK : bestOf(preferred);
  const source = languages[tag] as Language;
  const { direction } = generated || source;
  // Dates and numbers are written as in the player's own region, where that has this language.
  const region = preferred.find((it) => REGIONAL.test(it) && it.startsWith(`${tag}-`));
  const empty = (): FluentBundle =>
    new FluentBundle(region ?? tag, {
      // Isolation marks reach speech and the clipboard, so only text that needs them has them.
      useIsolating: direction === 'rtl',
      transform: generated ? generated.transform : undefined,
    });
  const [bundle, otauBundle] = [empty(), empty()];
  const add = async (part: 'menu' | 'rest'): Promise<void> => {
    const messages = (await source[part]()).default;
    bundle.addResource(messages, { allowOverrides: true });
    for (const resource of [messages, standInsOf(messages)])
      otauBundle.addResource(resource, { allowOverrides: true });
  };
  const complete = (): Promise<void> => add('rest');
  await add('menu');
  if (!menuOnly) await complete();
  return { tag: generated ? first : tag, direction, bundle, otauBundle, complete };
}

/** Fetches the main menu's messages ahead of `loadMessages`, which tells of any failure. */
export async function fetchMessages(preferred: string[]): Promise<void> {
  await languages[bestOf(preferred)]?.menu().catch(() => undefined);
}

/**
 * Loads the first language that Sower has of those `preferred`, which may be any text, or else
 * English. It must have finished once before anything is worded.
 */
export async function loadMessages(
  preferred: string[] = [],
  { menuOnly } = { menuOnly: false },
): Promise<void> {
  const loading = (latest = load(preferred, menuOnly));
  const next = await loading;
  if (loading === latest) loaded = next;
}
