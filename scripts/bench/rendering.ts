// WebKitGTK's driver cannot count layouts or paints, so this asks Chromium, showing the same page.
import type { App } from '../../tests/e2e/harness/app';
import { Phone } from '../../tests/e2e/harness/phone';

export interface Rendering {
  layouts: number;
  woodPaints: number;
}

/** What the page does from the moment the handful of pit 1 is lifted until its last seed leaves it. */
export async function renderingWhileSowing(app: App): Promise<Rendering> {
  const phone = await Phone.start(app);
  try {
    await phone.open();
    await phone.press('Resume');
    await phone.atRest();
    const { page } = phone;
    const devtools = await page.context().newCDPSession(page);
    const { root } = await devtools.send('DOM.getDocument');
    const { nodeId } = await devtools.send('DOM.querySelector', {
      nodeId: root.nodeId,
      selector: '.wood',
    });
    const { node } = await devtools.send('DOM.describeNode', { nodeId });

    let woodLayer: string | undefined;
    let woodPaints = 0;
    devtools.on('LayerTree.layerTreeDidChange', ({ layers }) => {
      woodLayer =
        layers?.find(({ backendNodeId }) => backendNodeId === node.backendNodeId)?.layerId ??
        woodLayer;
    });
    devtools.on(
      'LayerTree.layerPainted',
      ({ layerId }) => (woodPaints += Number(layerId === woodLayer)),
    );
    await devtools.send('LayerTree.enable');
    await devtools.send('Performance.enable');

    const whenHolding = async (atMost: number): Promise<Rendering> => {
      const held = `document.querySelectorAll('[data-in=hand]').length`;
      await page.waitForFunction(`${held} > 0 && ${held} <= ${atMost}`);
      const { metrics } = await devtools.send('Performance.getMetrics');
      return {
        layouts: metrics.find(({ name }) => name === 'LayoutCount')?.value ?? NaN,
        woodPaints,
      };
    };
    await page.keyboard.press('1');
    const [first, last] = [await whenHolding(80), await whenHolding(5)];
    if (!woodLayer) throw new Error('The wood has no layer of its own.');
    return {
      layouts: last.layouts - first.layouts,
      woodPaints: last.woodPaints - first.woodPaints,
    };
  } finally {
    await phone.stop();
  }
}
