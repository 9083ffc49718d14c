import fc from 'fast-check';
import { expect, test } from 'vitest';
import { onScreen } from '../../../electron/shell/on-screen.ts';

const LAPTOP = { x: 0, y: 30, width: 1440, height: 870 };
const TV = { x: -3840, y: -500, width: 3840, height: 2160 };

test('a window stays on the second screen while that is there, and comes to the middle of the main one if not', () => {
  const window = { x: -3000, y: 0, width: 2000, height: 800 };
  expect(onScreen(window, [LAPTOP, TV], LAPTOP)).toEqual(window);
  expect(onScreen(window, [LAPTOP], LAPTOP)).toEqual({ x: 0, y: 65, width: 1440, height: 800 });
});

test('wherever it was, it opens wholly on one screen', () => {
  const [place, length] = [fc.integer({ min: -5_000, max: 3_000 }), fc.integer({ min: 1, max: 5_000 })];
  const isWithin = (a, b) =>
    a.x >= b.x && a.y >= b.y && a.x + a.width <= b.x + b.width && a.y + a.height <= b.y + b.height;
  const opensOnAScreen = (window) => [LAPTOP, TV].some((one) => isWithin(onScreen(window, [LAPTOP, TV], LAPTOP), one));
  const windows = fc.record({ x: place, y: place, width: length, height: length });
  fc.assert(fc.property(windows, opensOnAScreen), { seed: 1 });
});
