import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { messages } from './build/messages-plugin.ts';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [svelte(), messages()],
  // The CSP allows fonts from the app alone, so none may be inlined as a data URL.
  build: {
    target: ['safari16', 'chrome110'],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    cssCodeSplit: false,
  },
  test: { include: ['{src,build}/**/*.test.ts'] },
});
