/** iOS's body text, in pixels, at the default setting. */
const USUAL_BODY_SIZE = 17;
/** The most that the screens are laid out for, the app's own setting included. */
const LARGEST_SCALE = 2;

/** The factor that iOS's text size adds to the app's own. Text never shrinks below the usual. */
function systemTextScale(bodySize: number): string {
  const wanted = Math.max(1, bodySize / USUAL_BODY_SIZE);
  return `min(${wanted}, ${LARGEST_SCALE} / var(--text-scale, 1))`;
}

/** Has the root follow iOS's text size, which WebKit reveals only through a system font. */
export function followSystemTextSize(): void {
  const probe = document.createElement('span');
  probe.textContent = 'M';
  probe.style.cssText = 'font: -apple-system-body; position: fixed; visibility: hidden';
  document.body.append(probe);
  new ResizeObserver(() => {
    const scale = systemTextScale(parseFloat(getComputedStyle(probe).fontSize));
    document.documentElement.style.setProperty('--system-text-scale', scale);
  }).observe(probe);
}
