import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.ts';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/serve.ts',
  fullyParallel: true,
  workers: 2,
  // Limits only catch hangs: speed is the benchmarks' business.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'dot',
  use: {
    baseURL: process.env.WISHDIR_TEST_ADDRESS,
    viewport: { width: 1200, height: 900 },
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: launchOptions(),
  },
});
