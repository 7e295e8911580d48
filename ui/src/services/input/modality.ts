/**
 * Records on the root whether keys or a pointer were used last. Screens move the focus as they open,
 * and WebKit shows a focus ring for that even to someone who has only tapped.
 */
export function watchModality(): void {
  const { dataset } = document.documentElement;
  dataset.input = 'pointer';
  addEventListener('keydown', () => (dataset.input = 'keyboard'), { capture: true });
  addEventListener('pointerdown', () => (dataset.input = 'pointer'), { capture: true });
}

export function isKeyboardInUse(): boolean {
  return document.documentElement.dataset.input === 'keyboard';
}
