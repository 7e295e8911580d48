// Which messages the main menu can ask for. A launch waits for those, and not for the rest.
import * as ftl from '@fluent/syntax';
import { entriesOf, STAND_IN, type Entry } from './catalogue.ts';
import { gapsOf, type IdPattern } from './message-ids.ts';

/** Collects the messages that it visits, their stand-ins, and all that either quotes. */
class Needed extends ftl.Visitor {
  readonly ids = new Set<string>();

  constructor(private readonly entries: Map<string, Entry>) {
    super();
  }

  add(asked: string): void {
    const plain = asked.startsWith(STAND_IN) ? asked.slice(STAND_IN.length) : asked;
    for (const id of [plain, STAND_IN + plain]) {
      const entry = this.entries.get(id);
      if (!entry || this.ids.has(id)) continue;
      this.ids.add(id);
      this.visit(entry);
    }
  }

  visitMessageReference({ id }: ftl.MessageReference): void {
    this.add(id.name);
  }

  visitTermReference({ id }: ftl.TermReference): void {
    this.add(`-${id.name}`);
  }
}

/** The ids in a language's `files` that it takes to word whatever fits `patterns`. */
export function idsNeededFor(patterns: IdPattern[], files: Map<string, string>): Set<string> {
  const entries = entriesOf(files);
  const needed = new Needed(entries);
  for (const id of entries.keys()) if (patterns.some((it) => gapsOf(it, id))) needed.add(id);
  return needed.ids;
}
