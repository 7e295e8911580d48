import type { App } from './app';
import { until } from './processes';

/** Tabs to the control whose name starts with `name`, and presses it. */
export async function pressByKeys(app: App, name: string, keys = [' ']): Promise<void> {
  const look = () =>
    app.run((wanted) => {
      const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
      const controls = ':is(button, input, textarea, summary):not([inert] *)';
      const control = [...scope.querySelectorAll(controls)].find((element) =>
        (element.ariaLabel ?? ((element as HTMLInputElement).labels?.[0] ?? element).textContent)
          .trim()
          .startsWith(wanted),
      );
      const focused = document.activeElement!;
      if (!control) return 'absent';
      if (control === focused) return 'here';
      return control.closest('[role=radiogroup]')?.contains(focused) ? 'beside' : 'elsewhere';
    }, name);

  await until(`the keyboard to reach ${name}`, async () => {
    const where = await look();
    if (where === 'elsewhere') await app.type('Tab');
    if (where === 'beside') await app.type('ArrowRight');
    return where === 'here';
  });
  // A key that does nothing, so that this press is not the double of the one before.
  await app.type('Shift', ...keys);
}

/** Tabs all the way round, and lists the controls that were missed or showed no focus. */
export async function tabFaults(app: App): Promise<string[]> {
  await until('the window’s focus', () => app.run(() => document.hasFocus()));
  const stops = await app.run(() => {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    // Arrows move within these, so each is one stop.
    const stopOf = (control: Element) =>
      control.closest('[role=radiogroup], [role=toolbar], [role=application]') ?? control;
    const nameOf = (stop: Element) =>
      (stop.ariaLabel ?? (stop.closest('label') ?? stop).textContent).trim();
    const controls = [
      ...scope.querySelectorAll(
        'button, a[href], input, select, textarea, summary, [tabindex="0"]',
      ),
    ].filter(
      (control) => control.getClientRects().length > 0 && !control.matches(':disabled, [inert] *'),
    );
    const faults = new Map(controls.map(stopOf).map((at) => [at, `Tab misses ${nameOf(at)}`]));
    addEventListener('keyup', () => {
      const focused = document.activeElement!;
      const stop = stopOf(focused);
      if (!faults.has(stop)) return;
      if (getComputedStyle(focused).outlineStyle !== 'none') faults.delete(stop);
      else faults.set(stop, `${nameOf(stop)} shows no focus`);
    });
    Object.assign(window, { tabFaults: faults });
    return faults.size;
  });
  if (stops === 0) return ['There is no control to reach'];
  // Text that takes the focus, and the window itself, are stops too.
  await app.type(...Array(stops + 5).fill('Tab'));
  await app.frames();
  return app.evaluate('[...tabFaults.values()]');
}
