import { defineConfig } from 'vitest/config';

export default defineConfig({
  oxc: { jsx: { importSource: 'preact' } },
  test: { include: ['src/**/*.test.{ts,tsx}'], isolate: false, testTimeout: 120_000 },
});
