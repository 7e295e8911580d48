// WebKitGTK's driver cannot count layouts or paints, so this asks Chromium, showing the same page.
import { HeadlessApp } from '../../tests/e2e/harness/headless';
import { until } from '../../tests/e2e/harness/processes';
import type { GameRecord } from '../../ui/src/ipc/bindings';

export interface Rendering {
  layouts: number;
  woodPaints: number;
}

/** What the page does from the moment the handful of pit 1 is lifted until its last seed leaves it. */
export async function renderingWhileSowing(game: Partial<GameRecord>): Promise<Rendering> {
  const app = await HeadlessApp.launch({ touch: true });
  try {
    await app.sit(game);
    const { page, devtools } = app;
    const wood = await page.locator('.wood').boundingBox();
    if (!wood) throw new Error('There is no board.');

    // The wood is in the page's own layer, and none that is smaller than it could hold it.
    const woodLayers = new Set<string>();
    let woodPaints = 0;
    devtools.on('LayerTree.layerTreeDidChange', ({ layers = [] }) => {
      for (const { layerId, drawsContent, width, height } of layers)
        if (drawsContent && width >= wood.width - 1 && height >= wood.height - 1)
          woodLayers.add(layerId);
    });
    devtools.on(
      'LayerTree.layerPainted',
      ({ layerId }) => (woodPaints += Number(woodLayers.has(layerId))),
    );
    await devtools.send('LayerTree.enable');
    await devtools.send('Performance.enable');

    const whenHolding = async (atMost: number): Promise<Rendering> => {
      const held = `document.querySelectorAll('[data-in=hand]').length`;
      await until(`${atMost} seeds in hand`, () =>
        app.evaluate(`${held} > 0 && ${held} <= ${atMost}`),
      );
      const { metrics } = await devtools.send('Performance.getMetrics');
      return {
        layouts: metrics.find(({ name }) => name === 'LayoutCount')?.value ?? NaN,
        woodPaints,
      };
    };
    await page.keyboard.press('1');
    const [first, last] = [await whenHolding(80), await whenHolding(5)];
    if (woodLayers.size === 0) throw new Error('No layer holds the wood.');
    return {
      layouts: last.layouts - first.layouts,
      woodPaints: last.woodPaints - first.woodPaints,
    };
  } finally {
    await app.stop();
  }
}
