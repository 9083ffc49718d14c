import {
  angleOf,
  compose,
  distance,
  distanceToSegment,
  invert,
  lerp,
  type Matrix,
  norm,
  type Point,
  rotation,
  scaling,
  snapped,
  transformPoint,
  translation,
} from '../geometry.ts';
import type { Sample } from '../samples.ts';
import { stepsOf } from './steady.ts';

const { PI } = Math;
const PROBES = 96;

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Evenly spaced, so that where the hand slowed counts no more than the rest. */
function probesOf(samples: Sample[]): Point[] {
  const steps = stepsOf(samples);
  const length = steps.at(-1)?.along ?? 0;
  return Array.from({ length: PROBES }, (_, probe) => (length * (probe + 0.5)) / PROBES).flatMap((along) => {
    const index = steps.findIndex((step) => step.along >= along);
    const [from, to] = [steps[index - 1], steps[index]];
    if (!from || !to) return [];
    const share = (along - from.along) / (to.along - from.along);
    return [{ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }];
  });
}

/** A line that is nearly level, upright or diagonal was meant to be. */
function squared(angle: number): number {
  return snapped(angle, PI / 4, PI / 60);
}

function lineThrough(probes: Point[], from: Point, to: Point): Point[] | null {
  const length = distance(from, to);
  if (probes.some((probe) => distanceToSegment(probe, from, to) > length * 0.12)) return null;
  const angle = squared(angleOf(from, to));
  return [0, 1].map((end) => ({
    x: from.x + end * length * Math.cos(angle),
    y: from.y + end * length * Math.sin(angle),
  }));
}

/** The matrix that takes the unit circle to the ellipse along the points' own axes. */
function ellipseNear(probes: Point[]): Matrix {
  const [x, y] = [mean(probes.map((p) => p.x)), mean(probes.map((p) => p.y))];
  const shear = mean(probes.map((p) => (p.x - x) * (p.y - y)));
  const stretch = mean(probes.map((p) => (p.x - x) ** 2 - (p.y - y) ** 2));
  const turn = rotation(squared(Math.atan2(2 * shear, stretch) / 2));
  const upright = probes.map((probe) => transformPoint(invert(turn), probe));
  const [xs, ys] = [upright.map((p) => p.x), upright.map((p) => p.y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const [a, b] = [(right - left) / 2, (bottom - top) / 2];
  const isCircle = Math.abs(a - b) < 0.1 * Math.max(a, b);
  return compose(turn, translation(left + a, top + b), isCircle ? scaling((a + b) / 2) : scaling(a, b));
}

function ellipseThrough(probes: Point[]): Point[] | null {
  const ellipse = ellipseNear(probes);
  const round = probes.map((probe) => transformPoint(invert(ellipse), probe));
  const astray = mean(round.map(({ x, y }) => Math.abs(norm(x, y) - 1)));
  const angles = round.map(({ x, y }) => Math.atan2(y, x));
  const turns = angles.slice(1).map((angle, index) => ((angle - (angles[index] ?? 0) + 3 * PI) % (2 * PI)) - PI);
  const swept = mean(turns) * turns.length;
  if (!(astray < 0.11 && Math.abs(swept) > 1.65 * PI)) return null;
  // It overlaps its own start, where a brush tapers.
  return Array.from({ length: 79 }, (_, index) => {
    const angle = (angles[0] ?? 0) + (Math.sign(swept) * index * PI) / 36;
    return transformPoint(ellipse, { x: Math.cos(angle), y: Math.sin(angle) });
  });
}

/** The line or ellipse that a stroke was aiming at, at its usual pressure; or null if it is neither. */
export function straightened(samples: Sample[]): Sample[] | null {
  const probes = probesOf(samples);
  const [first, last] = [samples[0], samples.at(-1)];
  if (!first || !last || probes.length === 0) return null;
  const usual = samples.toSorted((a, b) => a.pressure - b.pressure)[samples.length >> 1] ?? first;
  const points = lineThrough(probes, first, last) ?? ellipseThrough(probes);
  return points?.map((point) => ({ ...usual, ...point })) ?? null;
}
