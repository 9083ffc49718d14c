import { clamp, distance, lerp, norm, type Point, shareAlong } from '../geometry.ts';
import type { Brush } from '../marks.ts';
import type { Sample } from '../samples.ts';
import { NIBS } from './brushes.ts';
import { type Step, steadied, stepsOf } from './steady.ts';

/** A stroke is the area that a disc sweeps as it travels from one of these to the next. */
export interface Disc extends Point {
  radius: number;
  /** How far along the whole stroke, from 0 to 1. */
  share: number;
}

/** The cosine of the sharpest turn between two samples that is still a curve and not a corner. */
const CORNER = 0.25;
const MOST_PARTS = 400;

function heading(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

function tangent(chord: Point, neighbour: Point | undefined): Point {
  if (!neighbour || chord.x * neighbour.x + chord.y * neighbour.y < CORNER) return chord;
  const length = norm(chord.x + neighbour.x, chord.y + neighbour.y);
  return { x: (chord.x + neighbour.x) / length, y: (chord.y + neighbour.y) / length };
}

/** Runs a Hermite curve through the steps, so that a fast stroke with few samples is still round. */
function sweep(brush: Brush, steps: Step[], tolerance: number): Disc[] {
  const nib = NIBS[brush.kind];
  const [first] = steps;
  if (!first) return [];
  const length = steps[steps.length - 1]?.along ?? 0;
  const phase = first.x * 12.9 + first.y * 7.3;

  const discAt = (x: number, y: number, from: Step, to: Step, t: number, way: Point): Disc => {
    const along = lerp(from.along, to.along, t);
    const tiltX = lerp(from.tiltX, to.tiltX, t);
    const tiltY = lerp(from.tiltY, to.tiltY, t);
    const pressure = clamp(lerp(from.pressure, to.pressure, t), 0, 1);
    const width = nib.width({
      pressure: brush.curve === 1 ? pressure : pressure ** brush.curve,
      leanAlong: tiltX * way.x + tiltY * way.y,
      leanAcross: tiltY * way.x - tiltX * way.y,
      fromStart: along / brush.size,
      toEnd: Math.max(0, length - along) / brush.size,
      phase,
    });
    return { x, y, radius: (width * brush.size) / 2, share: length && along / length };
  };

  const chords = steps.slice(1).map((step, index) => heading(steps[index] ?? step, step));
  const discs = [discAt(first.x, first.y, first, first, 0, chords[0] ?? { x: 1, y: 0 })];
  chords.forEach((chord, index) => {
    const from = steps[index] ?? first;
    const to = steps[index + 1] ?? first;
    const reach = distance(from, to);
    const out = tangent(chord, chords[index - 1]);
    const into = tangent(chord, chords[index + 1]);
    const bulge = (reach * (distance(out, chord) + distance(into, chord))) / 8;
    const needed = Math.max(Math.sqrt(bulge / tolerance), reach / (nib.stride * brush.size));
    const parts = clamp(Math.ceil(needed), 1, MOST_PARTS);
    for (let part = 1; part <= parts; part++) {
      const t = part / parts;
      const ease = t * t * (3 - 2 * t);
      const leave = t * (1 - t) * (1 - t) * reach;
      const arrive = t * t * (t - 1) * reach;
      const x = lerp(from.x, to.x, ease) + out.x * leave + into.x * arrive;
      const y = lerp(from.y, to.y, ease) + out.y * leave + into.y * arrive;
      discs.push(discAt(x, y, from, to, t, { x: lerp(out.x, into.x, t), y: lerp(out.y, into.y, t) }));
    }
  });
  return discs;
}

export function discBetween(a: Disc, b: Disc, t: number): Disc {
  return {
    x: lerp(a.x, b.x, t),
    y: lerp(a.y, b.y, t),
    radius: lerp(a.radius, b.radius, t),
    share: lerp(a.share, b.share, t),
  };
}

/** Douglas and Peucker's method, counting a change of width as a change of shape. */
function simplified(discs: Disc[], tolerance: number): Disc[] {
  const kept = discs.slice(0, 1);
  const ends = discs.length > 1 ? [discs.length - 1] : [];
  for (let start = 0, end = ends.pop(); end !== undefined; end = ends.pop()) {
    const a = discs[start];
    const b = discs[end];
    if (!a || !b) break;
    let worst = tolerance;
    let split = 0;
    for (let index = start + 1; index < end; index++) {
      const disc = discs[index] ?? a;
      const t = shareAlong(disc, a, b);
      const astray = norm(disc.x - lerp(a.x, b.x, t), disc.y - lerp(a.y, b.y, t));
      const error = astray + Math.abs(disc.radius - lerp(a.radius, b.radius, t));
      if (error > worst) {
        worst = error;
        split = index;
      }
    }
    if (split) ends.push(end, split);
    else {
      kept.push(b);
      start = end;
    }
  }
  return kept;
}

function within(discs: Disc[], [from, to]: [number, number]): Disc[] {
  const at = (share: number): Disc[] => {
    const index = discs.findIndex((disc) => disc.share >= share);
    const [before, after] = [discs[index - 1], discs.at(index)];
    if (!before || !after) return after ? [after] : [];
    return [discBetween(before, after, (share - before.share) / (after.share - before.share))];
  };
  return [...at(from), ...discs.filter(({ share }) => share > from && share < to), ...at(to)];
}

/** Every disc of a stroke, or of the span of it that is left. It strays from the true curve by at most `tolerance`. */
export function fullSpineOf(brush: Brush, samples: Sample[], tolerance: number, span?: [number, number]): Disc[] {
  const whole = sweep(brush, steadied(stepsOf(samples), brush.steady), tolerance);
  return span ? within(whole, span) : whole;
}

/** As few discs as keep the shape. */
export function spineOf(brush: Brush, samples: Sample[], tolerance: number, span?: [number, number]): Disc[] {
  return simplified(fullSpineOf(brush, samples, tolerance, span), tolerance);
}
