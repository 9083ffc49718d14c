import { defineConfig } from 'vitest/config';
import { gameIcons } from './game-icons.mjs';
import { root } from './paths.mjs';

export default defineConfig({
  root,
  plugins: [gameIcons()],
  test: {
    include: ['test/**/*.test.ts'],
    maxWorkers: '100%',
    // Loading the host anew for each file would double the time. A test undoes whatever it mocks.
    isolate: false,
    // No test is timed: the limits only end one that hangs, even on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
