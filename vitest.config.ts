import { configDefaults, defineConfig } from 'vitest/config';

/** Tests that need Chromium or another program: `npm run test:external`. */
const EXTERNAL = '**/*.external.test.ts';

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'unit', exclude: [...configDefaults.exclude, EXTERNAL], testTimeout: 60_000 } },
      {
        test: {
          name: 'external',
          include: [EXTERNAL],
          testTimeout: 180_000,
          hookTimeout: 180_000,
          fileParallelism: false,
          // These race real clocks, and a shared runner can stall for longer than they allow.
          retry: 1,
        },
      },
    ],
  },
});
