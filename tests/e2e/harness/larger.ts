/**
 * Lists the words that larger text takes away or makes smaller, in the open dialog or else on the
 * screen. It runs in the page, so it can use nothing from outside itself.
 */
export function lossesToLargerText(): string[] {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const { style } = document.documentElement;

  const isShown = (element: Element | null): boolean => {
    if (!element) return true;
    const { display, opacity, clipPath } = getComputedStyle(element);
    const hidden = display === 'none' || opacity === '0' || clipPath.startsWith('inset(50%');
    return !hidden && isShown(element.parentElement);
  };

  const texts: Text[] = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  // What is written on a board is as large as the board has room for.
  for (let text; (text = walker.nextNode() as Text | null);)
    if (text.data.trim() && !text.parentElement!.closest('.picture')) texts.push(text);

  /** Each text's size, or 0 if it is not shown. */
  const sizesAt = (scale: string): number[] => {
    style.setProperty('--text-scale', scale);
    return texts.map(({ parentElement }) =>
      isShown(parentElement) ? parseFloat(getComputedStyle(parentElement!).fontSize) : 0,
    );
  };

  const [large, largest, normal] = ['1.4', '2', '1'].map(sizesAt) as [number[], number[], number[]];
  if (!normal.some((size, index) => size > 0 && largest[index]! > size)) return ['No word grows'];
  return texts.flatMap(({ data }, index) => {
    const [a, b, c] = [normal[index]!, large[index]!, largest[index]!];
    const kept = a === 0 || (b >= a && c >= b);
    return kept ? [] : [`“${data.trim().slice(0, 30)}” goes from ${a} px to ${b} and ${c}`];
  });
}
