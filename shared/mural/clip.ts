// Sums and differences of areas. Every ring, given or taken, is for a nonzero fill.
import {
  areaPaths,
  difference,
  EndType,
  FillRule,
  inflatePaths,
  intersect,
  JoinType,
  rectClip,
  simplifyPaths,
  union,
} from 'clipper2-ts';
import type { Box, Point } from './geometry.ts';
import { STEPS_PER_UNIT } from './samples.ts';

type Area = Point[][];

function toSteps(area: Area): Area {
  return area.map((ring) =>
    ring.map(({ x, y }) => ({ x: Math.round(x * STEPS_PER_UNIT), y: Math.round(y * STEPS_PER_UNIT) })),
  );
}

function fromSteps(area: Area): Area {
  return area.map((ring) => ring.map(({ x, y }) => ({ x: x / STEPS_PER_UNIT, y: y / STEPS_PER_UNIT })));
}

/** The same area, in rings that cross nothing. */
export function unite(area: Area, isEvenOdd = false): Area {
  return fromSteps(union(toSteps(area), isEvenOdd ? FillRule.EvenOdd : FillRule.NonZero));
}

export function overlapOf(area: Area, other: Area): Area {
  return fromSteps(intersect(toSteps(area), toSteps(other), FillRule.NonZero));
}

/** As `overlapOf`, and many times quicker. */
export function cropped(area: Area, { minX, minY, maxX, maxY }: Box): Area {
  const step = (length: number): number => Math.round(length * STEPS_PER_UNIT);
  return fromSteps(
    rectClip({ left: step(minX), top: step(minY), right: step(maxX), bottom: step(maxY) }, toSteps(area)),
  );
}

export function without(area: Area, other: Area): Area {
  return fromSteps(difference(toSteps(area), toSteps(other), FillRule.NonZero));
}

/** In square units, less its holes. */
export function sizeOf(area: Area): number {
  return Math.abs(areaPaths(toSteps(area))) / STEPS_PER_UNIT ** 2;
}

/** Larger by `by` on every side, or smaller if that is negative. `area` must be united. */
export function inflated(area: Area, by: number): Area {
  return fromSteps(inflatePaths(toSteps(area), by * STEPS_PER_UNIT, JoinType.Round, EndType.Polygon, 2, 4));
}

/** With only the points that it needs to stay within `tolerance`. */
export function thinned(area: Area, tolerance: number): Area {
  return fromSteps(simplifyPaths(toSteps(area), tolerance * STEPS_PER_UNIT));
}
