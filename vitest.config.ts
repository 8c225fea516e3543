import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The workflow parser's source maps name files that it does not ship, and each would get a warning.
  logLevel: 'error',
  oxc: { jsx: { importSource: 'preact' } },
  test: {
    setupFiles: ['src/movement/games/load-all.ts'],
    include: ['{src,scripts}/**/*.test.{ts,tsx}'],
    // This package imports JSON in a way that only a bundler allows.
    server: { deps: { inline: ['@actions/workflow-parser'] } },
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
});
