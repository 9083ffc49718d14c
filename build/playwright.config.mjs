import { join } from 'node:path';
import { defineConfig } from 'playwright/test';
import { root } from './paths.mjs';

// A run empties its output folder, so each has its own. Workers inherit the name.
process.env.SERIPHIN_TEST_RUN ??= String(process.pid);

// Only where the displays are our own is there more than one. A worker reads this file too, and takes its own.
const displays = process.env.SERIPHIN_DISPLAYS?.split(' ') ?? [];
const display = displays[Number(process.env.TEST_PARALLEL_INDEX)];
if (display) process.env.DISPLAY = display;

export default defineConfig({
  testDir: join(root, 'test', process.env.SERIPHIN_SUITE ?? 'e2e'),
  testMatch: '*.spec.ts',
  outputDir: join(root, 'test-results', process.env.SERIPHIN_TEST_RUN),
  preserveOutput: 'failures-only',
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  workers: displays.length || 1,
  // No test is timed: the limit only ends one that hangs, even on a busy machine.
  timeout: 300_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
