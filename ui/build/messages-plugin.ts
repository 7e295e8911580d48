import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import {
  declarations,
  languages,
  readLanguage,
  resourceOf,
  signaturesOf,
  SOURCE_LANGUAGE,
  wordsOf,
} from './catalogue.ts';
import { idsNeededFor } from './menu-messages.ts';
import { checkIds, idsAskedFor, type IdPattern } from './message-ids.ts';

const SOURCES = normalizePath(join(import.meta.dirname, '..', 'src'));
const TYPES = join(SOURCES, 'services', 'messages', 'generated.d.ts');
const MODULE = 'virtual:messages';

/** What the page knows of a language before it is loaded. */
function listing(tag: string): string {
  const word = wordsOf(tag);
  const [name, direction] = [word('language-name'), word('language-direction')];
  if (direction !== 'ltr' && direction !== 'rtl')
    throw new Error(`${tag}: language-direction must be ltr or rtl`);
  const parts = ['menu', 'rest'].map((part) => `${part}: () => import('${MODULE}/${tag}-${part}')`);
  return `'${tag}': { name: ${JSON.stringify(name)}, direction: '${direction}', ${parts.join()} }`;
}

/** The page's own modules that are loaded before anything is shown. */
async function menuModules(context: Rolldown.PluginContext): Promise<string[]> {
  const found = new Set([`${SOURCES}/main.ts`]);
  for (const id of found) {
    const { importedIds } = await context.load({ id, resolveDependencies: true });
    for (const imported of importedIds) if (imported.startsWith(SOURCES)) found.add(imported);
  }
  return [...found];
}

/**
 * Makes each language two parsed chunks, the main menu's and the rest. It writes the types of the
 * messages, and fails the build on a fault in a Fluent file or an id that names no message.
 */
export function messages(): Plugin {
  let ids: string[] = [];
  const askedBy = new Map<string, IdPattern[]>();
  return {
    name: 'messages',
    // By then a component is plain JavaScript.
    enforce: 'post',

    buildStart() {
      const signatures = signaturesOf(readLanguage(SOURCE_LANGUAGE));
      ids = [...signatures.keys()];
      writeFileSync(TYPES, declarations(signatures));
    },

    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : undefined),

    async load(id) {
      if (id === `\0${MODULE}`) return `export default { ${languages().map(listing).join(', ')} };`;
      if (!id.startsWith(`\0${MODULE}/`)) return undefined;
      const tag = id.slice(id.indexOf('/') + 1, id.lastIndexOf('-'));
      signaturesOf(readLanguage(tag));
      // Tests have no main menu.
      const modules = this.environment.mode === 'build' ? await menuModules(this) : [];
      const asked = modules.flatMap((module) => askedBy.get(module) ?? []);
      const inMenu = idsNeededFor(asked, readLanguage(tag));
      const body = resourceOf(tag).body.filter((it) => inMenu.has(it.id) === id.endsWith('-menu'));
      // Parsed here, since a cold JavaScript engine reads JSON many times faster than Fluent.
      return `export default JSON.parse(${JSON.stringify(JSON.stringify({ body }))});`;
    },

    transform(code, id) {
      if (!id.startsWith(SOURCES) || !/\.(ts|svelte)$/.test(id)) return;
      const asked = idsAskedFor(code);
      checkIds(asked, ids);
      askedBy.set(id, asked);
    },
  };
}
