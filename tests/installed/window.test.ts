import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WindowApp } from '../e2e/harness/window';
import { INSTALLED, manageWindows, useInstalled } from './package';

const current = useInstalled();

test('the window opens with the size and in the place that it was closed', async () => {
  const { desktop } = current;
  const { xdotool, findWindow } = await manageWindows(desktop);
  const geometry = (window: string) => xdotool('getwindowgeometry', window).replace(/^.*\n/, '');

  const app = desktop.spawn(INSTALLED);
  const window = await findWindow();
  const usual = geometry(window);
  xdotool('windowsize', '--sync', window, '820', '560', 'windowmove', '--sync', window, '70', '90');
  const left = geometry(window);
  expect(left).not.toBe(usual);
  xdotool('key', 'alt+F4');
  await once(app, 'exit');

  desktop.spawn(INSTALLED);
  const reopened = await findWindow();
  await expect.poll(() => geometry(reopened)).toBe(left);
});

test('a second launch brings back the first window, even from being minimised', async () => {
  const { desktop } = current;
  const { xdotool, activeWindow, findWindow } = await manageWindows(desktop);
  desktop.spawn(INSTALLED);
  const window = await findWindow();
  xdotool('windowminimize', '--sync', window);
  await expect.poll(activeWindow).not.toBe(window);

  await once(desktop.spawn(INSTALLED), 'exit');
  await expect.poll(activeWindow).toBe(window);
});

test('the browser shows no context menu, except in a text field', async () => {
  const app = await WindowApp.launch(current.desktop, INSTALLED);
  const shown = await app.run(() =>
    [document.body, document.body.appendChild(document.createElement('textarea'))].map((target) =>
      target.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
    ),
  );
  expect(shown).toEqual([false, true]);
});

test('a game file that is dropped on the window opens', async () => {
  const { desktop } = current;
  const { xdotool, findWindow } = await manageWindows(desktop);
  const app = await WindowApp.launch(desktop, INSTALLED);
  const window = await findWindow();
  const file = join(desktop.home, 'Adé’s game.ogn');
  writeFileSync(file, '[Variant "Kalah"] [South "Ada"]\n\n1. C F b\n');
  // Only Debian's own Python has GTK.
  desktop.spawn('/usr/bin/python3', [join(import.meta.dirname, 'drag_source.py'), file]);
  const source = await findWindow('Drag me');

  // A drag begins, and its target is asked, only as the pointer moves on.
  const path = (over: string) =>
    [20, 40, 60, 80].flatMap((at) => [
      'mousemove',
      '--window',
      over,
      `${at}`,
      `${at}`,
      'sleep',
      '0.2',
    ]);
  xdotool('mousemove', '--window', source, '10', '10', 'mousedown', '1');
  xdotool(...path(source), ...path(window), 'mouseup', '1');
  await expect.poll(() => app.text('h1')).toBe('Adé’s game.ogn');
  expect(await app.text('dd')).toBe('Ada');
});
