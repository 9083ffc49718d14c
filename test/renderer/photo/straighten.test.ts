import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AS_TAKEN, mapCorners, moved, turned, WHOLE } from '../../../renderer/features/photo/corners.ts';
import { straighten, trueAspect } from '../../../renderer/features/photo/straighten.ts';
import { pixelAt } from '../../fixtures/blot.ts';

const PHOTO = { width: 200, height: 150 };

/** Where a phone sees a point of an A4 sheet that leans away by `lean` and is spun by `spin`. */
function seen({ x, y }, lean: number, spin: number, lens = 150) {
  const [u, v] = [(x - 0.5) * 297, (y - 0.5) * 210];
  const [across, along] = [u * Math.cos(spin) - v * Math.sin(spin), u * Math.sin(spin) + v * Math.cos(spin)];
  const depth = lens * 3 - along * Math.sin(lean);
  return { x: 100 + (across * lens) / depth, y: 75 + (along * Math.cos(lean) * lens) / depth };
}

test('paper that leans away gets its own proportions back, and a crop keeps those of its frame', () => {
  const aspectAt = (lean, spin, lens?) =>
    trueAspect(
      mapCorners(WHOLE, (corner) => seen(corner, lean, spin, lens)),
      PHOTO,
    );
  expect(aspectAt(0.7, 0)).toBeCloseTo(297 / 210, 5);
  expect(aspectAt(0.5, 0.4)).toBeCloseTo(297 / 210, 5);
  expect(aspectAt(0, 0.2, 900)).toBeCloseTo(297 / 210, 5);
});

test('each point of the straightened picture is the same point of the paper', () => {
  // Red and green say where in the photo a pixel is.
  const data = new Uint8ClampedArray(200 * 150 * 4);
  for (let at = 0; at < 200 * 150; at++) data.set([at % 200, Math.floor(at / 200), 0, 255], at * 4);
  const to = { data: new Uint8ClampedArray(40 * 30 * 4), width: 40, height: 30 };
  const corners = mapCorners(WHOLE, (corner) => seen(corner, 0.7, 0.3));
  straighten({ ...PHOTO, data }, corners, to);
  for (let at = 0; at < 40 * 30; at += 7) {
    const [x, y] = [at % 40, Math.floor(at / 40)];
    const wanted = seen({ x: (x + 0.5) / 40, y: (y + 0.5) / 30 }, 0.7, 0.3);
    const [red, green, , alpha] = pixelAt(to, x, y);
    expect(Math.hypot(red + 0.5 - wanted.x, green + 0.5 - wanted.y)).toBeLessThan(0.75);
    expect(alpha).toBe(255);
  }
});

test('a turn takes the frame with it', () => {
  const topHalf = moved(WHOLE, [2, 3], { x: 0, y: -0.5 });
  expect(turned({ turns: 0, corners: topHalf })).toEqual({ turns: 1, corners: moved(WHOLE, [3, 0], { x: 0.5, y: 0 }) });
  expect(turned(turned(turned(turned(AS_TAKEN))))).toEqual(AS_TAKEN);
});

test('however the corners are dragged, they stay on the photo and outline a sheet', () => {
  expect(moved(WHOLE, [0], { x: 0.7, y: 0.7 })).toBeNull();
  const share = fc.integer({ min: -120, max: 120 }).map((hundredths) => hundredths / 100);
  const drags = fc.array(fc.tuple(fc.subarray([0, 1, 2, 3], { maxLength: 2 }), fc.record({ x: share, y: share })));
  const holds = fc.property(drags, (made) => {
    const corners = made.reduce((now, [held, by]) => moved(now, held, by) ?? now, WHOLE);
    expect(corners.every(({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) <= 1)).toBe(true);
    const aspect = trueAspect(corners, { width: 1, height: 1 });
    expect(aspect > 0 && Number.isFinite(aspect)).toBe(true);
  });
  fc.assert(holds, { seed: 14 });
});
