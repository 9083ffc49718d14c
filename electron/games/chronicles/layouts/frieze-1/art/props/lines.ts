// Skylines and rows, from left to right.

import { lerp } from '../../../../../../../shared/mural/geometry.ts';
import { line } from '../../../../../../../shared/mural/sketch/draw.ts';
import { type Pad, pick } from '../../../../../../../shared/mural/sketch/pad.ts';
import { curve, type Spot, times } from '../../../../../../../shared/mural/sketch/paths.ts';
import { deep } from './paints.ts';

/** Places from `from` to `to`, about `pitch` apart and a little uneven. */
export function spread({ random }: Pad, from: number, to: number, pitch: number): number[] {
  const count = Math.max(1, Math.round(Math.abs(to - from) / pitch));
  return times(count, (_, index) => lerp(from, to, (index + random(0.32, 0.68)) / count));
}

/** A line that rises and falls by up to `swing` about `y`. */
export function rolling(pad: Pad, from: number, to: number, y: number, swing: number, pitch: number): string {
  const way = pick(pad, [0, 1]);
  const turns = spread(pad, from, to, pitch).map(
    (x, index): Spot => [x, y + (index % 2 === way ? swing : -swing) * pad.random(0.35, 1)],
  );
  return curve([[from, y], ...turns, [to, y]]);
}

/** A row of arcs that bulge up by `rise`, or hang down if that is negative. */
export function scallops(from: number, to: number, y: number, rise: number, pitch: number): string {
  const count = Math.max(1, Math.round((to - from) / pitch));
  const step = (to - from) / count;
  return `M${from} ${y}${`c${step * 0.15} ${-rise * 1.3} ${step * 0.85} ${-rise * 1.3} ${step} 0`.repeat(count)}`;
}

/** The area between a skyline that starts at `from` and the level `y`. */
export function downTo(skyline: string, from: number, y: number): string {
  return `${skyline}V${y}H${from}Z`;
}

/** A round hill's skyline. */
export function hump(x: number, y: number, half: number, height: number): string {
  const top = y - height;
  return `M${x - half} ${y}C${x - half * 0.7} ${y - height * 0.4} ${x - half * 0.55} ${top} ${x} ${top}S${x + half * 0.7} ${y - height * 0.4} ${x + half} ${y}`;
}

export function tufts(pad: Pad, spots: Spot[]): void {
  const blades = spots.map(([x, y]) => `M${x - 3} ${y}l-6-11M${x} ${y}v-16M${x + 3} ${y}l6-11`);
  line(pad, blades.join(''), { ...deep('pine'), weight: 0.9 });
}

/** Spots all over a band of the ground, in staggered rows. */
export function strewn(pad: Pad, half: number, rows: number[], pitch: number): Spot[] {
  return rows.flatMap((y, row) =>
    spread(pad, -half + (row % 2) * pitch * 0.5, half - (row % 2) * pitch * 0.5, pitch).map(
      (x): Spot => [x, y + pad.random(-6, 6)],
    ),
  );
}
