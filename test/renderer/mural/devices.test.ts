import { expect, test } from 'vitest';
import { BARREL, buttonReader, isNotch, palmWidth, TIP } from '../../../renderer/mural/pen/devices.ts';

const ANDROID = 'Mozilla/5.0 (Linux; Android 14; SM-X710)';
const IPAD = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)';
const WINDOWS = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64)';

function read(userAgent, ...events) {
  const buttonsOf = buttonReader(userAgent);
  return events.map(([phase, buttons, pressure]) =>
    buttonsOf({ type: `pointer${phase}`, pointerType: 'pen', buttons, pressure }),
  );
}

test('an S Pen’s button is its barrel, and draws nothing in the air', () => {
  const held = read(ANDROID, ['down', 1, 0], ['move', 1, 0], ['move', 1, 0.4], ['up', 0, 0], ['down', 1, 0.3]);
  expect(held).toEqual([0, BARREL, BARREL | TIP, 0, TIP]);
});

test('a stroke that fades to nothing goes on, as does a pen that senses no pressure', () => {
  expect(read(ANDROID, ['down', 1, 0.2], ['move', 1, 0])).toEqual([TIP, TIP]);
  expect(read(WINDOWS, ['down', 1, 0], ['move', 1, 0])).toEqual([TIP, TIP]);
});

test('on an iPad a flat finger is no palm', () => {
  expect([129, 230].map((width) => width > palmWidth(IPAD))).toEqual([false, true]);
  expect(palmWidth(WINDOWS)).toBeLessThan(100);
});

test.each([
  [33, 0, false, true],
  [-4.000244140625, 0, false, true],
  [12.000732421875, 0, true, true],
  [4, 0, false, false],
  [1, 0, false, false],
  [60, 0, true, false],
  [60, 2, false, false],
])('a wheel event of %d down and %d across, in a swipe: %s, is a notch: %s', (deltaY, deltaX, isSwiping, wanted) => {
  expect(isNotch({ deltaX, deltaY }, isSwiping)).toBe(wanted);
});
