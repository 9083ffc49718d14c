// What the grained media are made of: parts of a spine, at other widths than its own.
import { clamp, lerp, type Point } from '../geometry.ts';
import { type Circle, type Disc, discBetween } from './disc.ts';
import { outlineOf } from './outline.ts';

/** However long a stroke is, its detail costs no more than this. */
const MOST_STEPS = 1_200;

/** 0 up to `from`, and 1 from `to` on. */
export function ramp(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}

/** The outlines of the stretches where `radiusOf` is above nothing. Each comes to a point where it gives out. */
export function bandsOf(spine: Disc[], tolerance: number, radiusOf: (disc: Disc) => number): Point[][] {
  const runs: Circle[][] = [];
  let before: Circle | undefined;
  for (const whole of spine) {
    const disc = { x: whole.x, y: whole.y, radius: radiusOf(whole) };
    const isOn = disc.radius > 0;
    const wasOn = before !== undefined && before.radius > 0;
    if (isOn && !wasOn) runs.push([]);
    if (before && isOn !== wasOn) {
      const share = before.radius / (before.radius - disc.radius);
      runs.at(-1)?.push({ x: lerp(before.x, disc.x, share), y: lerp(before.y, disc.y, share), radius: 0.01 });
    }
    if (isOn) runs.at(-1)?.push(disc);
    before = disc;
  }
  return runs.map((run) => outlineOf(run, tolerance));
}

/** Discs at whole multiples of `step` along the stroke, so that the pieces of a cut stroke keep their detail. */
export function evenlySpaced(spine: Disc[], step: number, length: number): Disc[] {
  const pitch = Math.max(step, length / MOST_STEPS);
  const even = spine.slice(0, 1);
  spine.forEach((to, index) => {
    const from = spine[index - 1] ?? to;
    for (let count = Math.floor(from.along / pitch) + 1; count * pitch <= to.along; count++) {
      even.push(discBetween(from, to, (count * pitch - from.along) / (to.along - from.along)));
    }
  });
  return spine.length > 1 ? even.concat(spine.slice(-1)) : even;
}
