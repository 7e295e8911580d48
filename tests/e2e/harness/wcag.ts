import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type Axe from 'axe-core';
import type { App } from './app';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

declare const axe: typeof Axe;

/** Lists what axe finds against WCAG 2.2 AA, with the page in `theme`. */
export async function violations(app: App, theme: string): Promise<string[]> {
  if (!(await app.evaluate('"axe" in window'))) await app.evaluate(`(() => {${AXE}\n})()`);
  return app.run(async (name) => {
    const root = document.documentElement;
    root.dataset.theme = name;
    // axe measures no contrast in a root of no height, under a transparent input, or over an
    // image such as the page's faint weave.
    Object.assign(root.style, { height: '100%', backgroundImage: 'none' });
    for (const input of document.querySelectorAll<HTMLElement>('.covering'))
      input.style.zIndex = '-1';
    const { violations, passes } = await axe.run({
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
      resultTypes: ['violations'],
    });
    // axe takes joined Arabic letters for an icon, and passes them over. Their colours are English's.
    const isMeasured = root.dir === 'rtl' || passes.some(({ id }) => id === 'color-contrast');
    return [
      ...violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => [name, id, html, failureSummary].join(': ')),
      ),
      ...(isMeasured ? [] : ['No contrast was measured']),
    ];
  }, theme);
}
