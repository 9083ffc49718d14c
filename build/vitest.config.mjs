import { defineConfig } from 'vitest/config';
import { gameIcons } from './game-icons.mjs';
import { root } from './paths.mjs';

export default defineConfig({
  root,
  plugins: [gameIcons()],
  test: {
    include: ['test/**/*.test.ts'],
    maxWorkers: '100%',
    // No test is timed: the limits only end one that hangs, even on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
