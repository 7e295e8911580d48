declare module 'virtual:messages' {
  import type { FluentResource } from '@fluent/bundle';

  export interface Language {
    name: string;
    direction: 'ltr' | 'rtl';
    /** Its parsed messages: all that the main menu can ask for, and the others. */
    menu: () => Promise<{ default: FluentResource }>;
    rest: () => Promise<{ default: FluentResource }>;
  }

  /** One for each folder of `ui/messages`. */
  const languages: Record<string, Language>;
  export default languages;
}
