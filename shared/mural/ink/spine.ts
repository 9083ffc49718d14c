import { clamp, lerp, norm, type Point } from '../geometry.ts';
import type { Brush } from '../media/media.ts';
import { mediumOf } from '../media/media.ts';
import type { Sample } from '../samples.ts';
import { type Disc, discBetween } from './disc.ts';
import { type Step, steadied, stepsOf } from './steady.ts';

/** The cosine of the sharpest turn between two samples that is still a curve and not a corner. */
const CORNER = 0.25;
const MOST_PARTS = 400;
/** Shared among a stroke's steps, so that many long ones cost no more than a hand could draw. */
const MOST_DISCS = 200_000;
/** A zigzag loses one corner to each pass of `simplified`. After this many passes it is halved instead. */
const MOST_PASSES = 64;

/** The way from one step to the next, as a unit vector, and how far it is. */
interface Chord extends Point {
  reach: number;
}

function chordBetween(from: Step, to: Step): Chord {
  const reach = norm(to.x - from.x, to.y - from.y);
  return { x: (to.x - from.x) / (reach || 1), y: (to.y - from.y) / (reach || 1), reach };
}

/** The way that the curve takes where two chords meet, or null at a corner. */
function tangent(a: Chord, b: Chord): Chord | null {
  if (a.x * b.x + a.y * b.y < CORNER) return null;
  const reach = norm(a.x + b.x, a.y + b.y);
  return { x: (a.x + b.x) / reach, y: (a.y + b.y) / reach, reach };
}

/** Runs a Hermite curve through the steps, so that a fast stroke with few samples is still round. */
function sweep(brush: Brush, steps: Step[], tolerance: number): Disc[] {
  const medium = mediumOf(brush);
  const [first, second] = steps;
  if (!first) return [];
  const length = steps[steps.length - 1]?.along ?? 0;
  const phase = first.x * 12.9 + first.y * 7.3;

  const discAt = (x: number, y: number, from: Step, to: Step, t: number, wayX: number, wayY: number): Disc => {
    const along = lerp(from.along, to.along, t);
    const tiltX = lerp(from.tiltX, to.tiltX, t);
    const tiltY = lerp(from.tiltY, to.tiltY, t);
    const pressure = clamp(lerp(from.pressure, to.pressure, t), 0, 1);
    const touch = {
      pressure: brush.curve === 1 ? pressure : pressure ** brush.curve,
      leanAlong: tiltX * wayX + tiltY * wayY,
      leanAcross: tiltY * wayX - tiltX * wayY,
      fromStart: along / brush.size,
      toEnd: Math.max(0, length - along) / brush.size,
      phase,
    };
    const radius = (medium.width(touch) * brush.size) / 2;
    return { x, y, radius, along, share: length && along / length, load: medium.load?.(touch) ?? 0 };
  };

  let chord = second && chordBetween(first, second);
  let joint: Chord | null = null;
  const discs = [discAt(first.x, first.y, first, first, 0, chord?.x ?? 1, chord?.y ?? 0)];
  for (let index = 0; chord; index++) {
    const from = steps[index] ?? first;
    const to = steps[index + 1] ?? first;
    const beyond = steps[index + 2];
    const next = beyond && chordBetween(to, beyond);
    const { reach } = chord;
    const out = joint ?? chord;
    joint = next ? tangent(chord, next) : null;
    const into = joint ?? chord;
    const bulge = (reach * (norm(out.x - chord.x, out.y - chord.y) + norm(into.x - chord.x, into.y - chord.y))) / 8;
    const needed = Math.max(Math.sqrt(bulge / tolerance), reach / (medium.stride * brush.size));
    const parts = clamp(Math.ceil(needed), 1, Math.min(MOST_PARTS, Math.floor(MOST_DISCS / steps.length)));
    for (let part = 1; part <= parts; part++) {
      const t = part / parts;
      const ease = t * t * (3 - 2 * t);
      const leave = t * (1 - t) * (1 - t) * reach;
      const arrive = t * t * (t - 1) * reach;
      const x = lerp(from.x, to.x, ease) + out.x * leave + into.x * arrive;
      const y = lerp(from.y, to.y, ease) + out.y * leave + into.y * arrive;
      discs.push(discAt(x, y, from, to, t, lerp(out.x, into.x, t), lerp(out.y, into.y, t)));
    }
    chord = next;
  }
  return discs;
}

/** Douglas and Peucker's method, counting a change of width or load as a change of shape. */
function simplified(discs: Disc[], tolerance: number): Disc[] {
  const kept = discs.slice(0, 1);
  let effort = discs.length * MOST_PASSES;
  const ends = discs.length > 1 ? [discs.length - 1] : [];
  for (let start = 0, end = ends.pop(); end !== undefined; end = ends.pop()) {
    const a = discs[start];
    const b = discs[end];
    if (!a || !b) break;
    let worst = tolerance;
    let split = 0;
    // The hottest loop in ink, so `shareAlong` is written out with its line worked out once.
    const { x, y, radius } = a;
    const dx = b.x - x;
    const dy = b.y - y;
    const swell = b.radius - radius;
    const squared = dx * dx + dy * dy || 1;
    for (let index = start + 1; index < end; index++) {
      const disc = discs[index] ?? a;
      const t = clamp(((disc.x - x) * dx + (disc.y - y) * dy) / squared, 0, 1);
      const error =
        norm(disc.x - (x + dx * t), disc.y - (y + dy * t)) +
        Math.abs(disc.radius - (radius + swell * t)) +
        Math.abs(disc.load - lerp(a.load, b.load, t)) * radius;
      if (error > worst) {
        worst = error;
        split = index;
      }
    }
    effort -= end - start;
    if (split) ends.push(end, effort < 0 && end - start > MOST_PASSES ? (start + end) >> 1 : split);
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
function fullSpineOf(brush: Brush, samples: Sample[], tolerance: number, span?: [number, number]): Disc[] {
  const whole = sweep(brush, steadied(stepsOf(samples), brush.steady), tolerance);
  return span ? within(whole, span) : whole;
}

/** As few discs as keep the shape. */
export function spineOf(brush: Brush, samples: Sample[], tolerance: number, span?: [number, number]): Disc[] {
  return simplified(fullSpineOf(brush, samples, tolerance, span), tolerance);
}
