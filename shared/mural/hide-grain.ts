import { type Box, grow, heightOf, lerp, type Point, widthOf } from './geometry.ts';
import { pair } from './hide-look.ts';
import { curveAbout, drawnIn, edgeOf, FARTHEST_EDGE, type Scatter, scatter } from './hide-shape.ts';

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

/** The leather's grain without a bitmap: dashes make thousands of dots from a few hundred bytes. */
export function grainSvg(sheet: Box): string[] {
  const pick = scatter(53);
  const edge = edgeOf(sheet, (length) => (length > 200 ? 3 : 1));
  return GRAINS.map(({ color, opacity, width, spacing, upright, rims }) => {
    const passes = zigzag(grow(sheet, -FARTHEST_EDGE - width / 2), upright, pick);
    const rings = rims.map((by) => curveAbout(edge.map((point) => drawnIn(sheet, point, by))));
    const dashes = Array.from(
      { length: 13 },
      () => `${Math.ceil(pick(0, width * 0.4))} ${Math.round(spacing * pick(0.2, 1.8))}`,
    );
    const line = `stroke="${color}" stroke-opacity="${opacity}" stroke-width="${width}" stroke-dasharray="${dashes.join(' ')}"`;
    return `<path fill="none" ${line} stroke-linecap="round" stroke-linejoin="round" d="M${passes.map(pair).join(' ')}${rings.join('')}"/>`;
  });
}
