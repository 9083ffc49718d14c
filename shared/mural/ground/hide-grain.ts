import { type Box, grow, heightOf, lerp, type Point, widthOf } from '../geometry.ts';
import { type Scatter, scatter } from '../scatter.ts';
import type { Dots, Noise } from './ground.ts';
import { pair } from './hide-look.ts';
import { curveAbout, drawnIn, edgeOf, FARTHEST_EDGE } from './hide-shape.ts';

export const NOISE: Noise[] = [
  { cells: 13, strength: 6 },
  { cells: 37, strength: 7 },
  { cells: 110, strength: 9 },
];

const PASSES = 40;
const SLANT = 520;

/** `rims` are how far in from the edge the dots also run round the hide. */
const GRAINS = [
  { color: '#a06c34', opacity: 0.02, width: 46, spacing: 120, upright: true, rims: [] },
  { color: '#fff6dc', opacity: 0.045, width: 32, spacing: 120, upright: false, rims: [70] },
  { color: '#a06c34', opacity: 0.024, width: 19, spacing: 84, upright: false, rims: [44] },
  { color: '#fff6dc', opacity: 0.07, width: 11, spacing: 48, upright: true, rims: [] },
  { color: '#a06c34', opacity: 0.04, width: 6, spacing: 40, upright: true, rims: [] },
  { color: '#7a4c20', opacity: 0.12, width: 2.6, spacing: 50, upright: false, rims: [22, 58] },
];

/** Crosses the box again and again at uneven slants, so that no rows show. */
function zigzag(box: Box, upright: boolean, pick: Scatter): Point[] {
  const slant = Math.min(1, SLANT / (upright ? widthOf(box) : heightOf(box)));
  return Array.from({ length: PASSES }, (_, pass) => {
    const reached = Math.abs(pass / PASSES + pick(-slant, slant));
    const [across, along] = [pass % 2, Math.min(reached, 2 - reached)];
    return {
      x: lerp(box.minX, box.maxX, upright ? along : across),
      y: lerp(box.minY, box.maxY, upright ? across : along),
    };
  });
}

export function dotsOf(sheet: Box): Dots[] {
  const pick = scatter(53);
  const edge = edgeOf(sheet, (length) => (length > 200 ? 3 : 1));
  return GRAINS.map(({ color, opacity, width, spacing, upright, rims }) => {
    const passes = zigzag(grow(sheet, -FARTHEST_EDGE - width / 2), upright, pick);
    const rings = rims.map((by) => curveAbout(edge.map((point) => drawnIn(sheet, point, by))));
    const dashes = Array.from({ length: 13 }, () => [
      Math.ceil(pick(0, width * 0.4)),
      Math.round(spacing * pick(0.2, 1.8)),
    ]);
    return { d: `M${passes.map(pair).join(' ')}${rings.join('')}`, color, opacity, width, dashes: dashes.flat() };
  });
}
