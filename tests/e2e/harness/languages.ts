import type { App } from './app';
import { until } from './processes';

export { lengthen } from '../../../ui/src/services/messages/generated-languages';

export const LONGER = 'en-XA';
export const RIGHT_TO_LEFT = 'ar-XB';

/** Changes the language of whatever is on show, as a change of the system's would. */
export async function speak(app: App, language: string): Promise<void> {
  const isSpoken = () => app.has(`html[lang="${language}"]`);
  if (await isSpoken()) return;
  await app.configure({ language });
  await app.run(() => dispatchEvent(new Event('languagechange')));
  await until(`the page to be in ${language}`, isSpoken);
}
