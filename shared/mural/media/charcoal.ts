import type { GrainId } from '../grain/grains.ts';
import { bandsOf } from '../ink/bands.ts';
import { leanOf, type Medium } from './medium.ts';

/** From the outside in: a grain, the load at which the stick begins to reach it, and the most of the width that it takes. */
const DEPTHS: [grain: GrainId, from: number, width: number][] = [
  ['dust', -1, 1],
  ['light', -0.12, 0.84],
  ['half', 0.2, 0.66],
  ['heavy', 0.5, 0.46],
];

/** Pressure works it deeper into the tooth. On its side it lays a broad, light shade. */
export const CHARCOAL: Medium = {
  opacity: 1,
  widest: 3.6,
  widestAtEase: 1,
  stride: Infinity,
  width: (touch) => (0.65 + 0.35 * touch.pressure) * (1 + 2.6 * leanOf(touch)),
  load: (touch) => touch.pressure * (1 - 0.62 * leanOf(touch)),
  coats: ({ spine, tolerance, opacity }) =>
    DEPTHS.map(([grain, from, width]) => ({
      rings: bandsOf(spine, tolerance, ({ radius, load }) => radius * width * Math.min(1, (load - from) / 0.26)),
      grain,
      opacity: opacity * 0.78,
    })),
};
