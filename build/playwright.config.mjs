import { join } from 'node:path';
import { defineConfig } from 'playwright/test';
import { root } from './paths.mjs';

// A run empties its output folder, so each has its own. Workers inherit the name.
process.env.SERIPHIN_TEST_RUN ??= String(process.pid);

export default defineConfig({
  testDir: join(root, 'test', process.env.SERIPHIN_SUITE ?? 'e2e'),
  testMatch: '*.spec.ts',
  outputDir: join(root, 'test-results', process.env.SERIPHIN_TEST_RUN),
  preserveOutput: 'failures-only',
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  // Windows on one display would take the focus from each other.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
