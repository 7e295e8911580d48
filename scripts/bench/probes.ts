// Measurements taken inside the page. They are strings because they run there, not here.
import type { App } from '../../tests/e2e/harness/app';
import { until } from '../../tests/e2e/harness/processes';

const FRAME = 'const frame = () => new Promise(requestAnimationFrame);';
const KEY = 'const key = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));';
const FIND = 'const find = (query) => document.querySelector(query);';

const inPage = <T>(app: App, body: string): Promise<T> =>
  app.evaluate(`(async () => { ${FRAME}${KEY}${FIND} ${body} })()`);

/** When something was first painted. Sower paints nothing until its menu works. */
export function firstPaint(app: App): Promise<number> {
  const body = `const [paint] = performance.getEntriesByName('first-contentful-paint');
    return paint ? performance.timeOrigin + paint.startTime : 0;`;
  return until('the first paint', () => inPage<number>(app, body));
}

/** The gaps between frames for a few seconds, in ms. With `sowing`, while pit 1 is being sown. */
export function frameGaps(app: App, sowing: boolean): Promise<number[]> {
  const body = `if (${sowing}) { key('1'); while (!find('[data-in=hand]')) await frame(); }
    const times = [await frame()];
    while (${sowing} ? find('[data-in=hand]') : times.length < 300) times.push(await frame());
    return times.slice(1).map((time, index) => time - times[index]);`;
  return inPage(app, body);
}

/** In which frame after a press the pit is marked: 1 is the very next. */
export function framesToFeedback(app: App): Promise<number> {
  const body = `find('[data-place="0"]').dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, isPrimary: true, pointerType: 'mouse' }));
    let frames = 0;
    do { await frame(); frames += 1; } while (!find('.pressed'));
    dispatchEvent(new PointerEvent('pointerup'));
    return frames;`;
  return inPage(app, body);
}

/** Plays Pass & Play to the end with the number keys, and presses Rematch. */
export async function playOneGame(app: App): Promise<void> {
  const body = `const tick = () => new Promise((resolve) => setTimeout(resolve, 2));
    while (!find('[data-result]')) {
      const glows = [...document.querySelectorAll('[data-glow].on')];
      const pit = glows[Math.floor(Math.random() * glows.length)]?.dataset.glow;
      const row = document.querySelectorAll('[data-place]').length / 2 - 1;
      if (pit) key(String((pit % row) + 1));
      await tick();
    }
    await frame();
    find('[data-result] .primary').click();
    while (find('[data-result]')) await tick();`;
  await inPage(app, body);
}
