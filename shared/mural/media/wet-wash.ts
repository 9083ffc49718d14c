import type { Rings } from '../coats.ts';
import type { Point } from '../geometry.ts';
import { noiseAt } from '../grain/noise.ts';
import { bandsOf, evenlySpaced } from '../ink/bands.ts';
import { leanOf, type Medium } from './medium.ts';

/**
 * A wash over the area that `inset(0)` gives. Its rim is the pigment alone. Within that it is lightened with its own
 * tint, which also keeps a blue from going grey on the hide. Every wash has the same coats, so that a pool can join them.
 */
export function washCoats(inset: (by: number) => Point[][], pressed: Point[][], opacity: number): Rings[] {
  const [body, middle] = [inset(2), inset(5)];
  return [
    { rings: inset(0), tint: 0.06, opacity: Math.min(1, opacity * 1.2) },
    { rings: body, tint: 0.58, opacity: opacity * 0.68 },
    { rings: middle, tint: 0.8, opacity: opacity * 0.9, grain: 'cloud' },
    { rings: pressed, tint: 0.2, opacity: opacity * 0.24 },
    { rings: body, tint: 0.1, opacity: opacity * 0.22, grain: 'light' },
  ];
}

/** Where water would have crept. It depends only on the place, so all the coats of a pool move together. */
function crept(ring: Point[], reach: number): Point[] {
  const by = (x: number, y: number, seed: number): number =>
    reach * (noiseAt(x / 31, y / 31, seed) + 0.4 * noiseAt(x / 9, y / 9, seed));
  return ring.map(({ x, y }) => ({ x: x + by(x, y, 1), y: y + by(x, y, 2) }));
}

export const WET_WASH: Medium = {
  opacity: 0.5,
  widest: 1.6,
  widestAtEase: 1,
  bleed: 0.13,
  stride: Infinity,
  isWet: true,
  width: (touch) => (0.6 + 0.4 * touch.pressure) * (1 + 0.6 * leanOf(touch)),
  load: (touch) => touch.pressure * (1 - 0.5 * leanOf(touch)),
  coats({ spine, size, length, opacity }) {
    const even = evenlySpaced(spine, 7, length);
    // Short sides all round, whatever the zoom, since the edge's detail comes from moving their ends.
    const band = (radiusOf: Parameters<typeof bandsOf>[2]): Point[][] =>
      bandsOf(even, Math.min(0.1, 8 / size), radiusOf).map((ring) => crept(ring, Math.min(3, size / 16)));
    const pressed = band(({ radius, load }) => (radius - 3) * Math.min(1, (load - 0.66) / 0.1));
    return washCoats((by) => band(({ radius }) => Math.max(radius - by, radius * 0.4)), pressed, opacity);
  },
};
