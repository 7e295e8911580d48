import { once } from 'node:events';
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
