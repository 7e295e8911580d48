import { defineConfig } from 'vitest/config';
import e2e from '../e2e/vitest.config.ts';

export default defineConfig({
  root: import.meta.dirname,
  // Each file installs and removes the one system package.
  test: { ...e2e.test, include: ['*.test.ts'], maxWorkers: 1 },
});
