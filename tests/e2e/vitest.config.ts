import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: import.meta.dirname,
  test: {
    include: ['{page,window}/*.test.ts'],
    // Each file has an app of its own, and spends some of its time waiting for it.
    maxWorkers: 3,
    // The drivers take a second or two to import, which a worker need do only once.
    isolate: false,
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 60_000, interval: 20 } },
  },
});
