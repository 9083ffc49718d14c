import { z } from 'zod';
import { type Box, norm, type Point, scaled } from './geometry.ts';

export interface Sample extends Point {
  /** 0 to 1. Always 0 from a device that has none. */
  pressure: number;
  /** Degrees from upright, as pointer events give them. */
  tiltX: number;
  tiltY: number;
}

export const MAX_SAMPLES = 20_000;

const FIELDS = 5;
export const STEPS_PER_UNIT = 32;
const PRESSURE_STEPS = 255;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const MORE = 32;
const MAX_DIGITS = 6;

const DIGIT_VALUES = new Int8Array(128).fill(-1);
for (const [value, digit] of [...DIGITS].entries()) DIGIT_VALUES[digit.charCodeAt(0)] = value;

/** Each field's difference from the sample before, in the base-64 VLQ that source maps use. */
export function packSamples(samples: readonly Sample[]): string {
  let packed = '';
  const before = new Int32Array(FIELDS);
  const put = (index: number, value: number): void => {
    const delta = Math.round(value) - (before[index] ?? 0);
    before[index] = Math.round(value);
    let rest = delta < 0 ? (-delta << 1) | 1 : delta << 1;
    for (; rest >= MORE; rest >>>= 5) packed += DIGITS.charAt((rest % MORE) + MORE);
    packed += DIGITS.charAt(rest);
  };
  for (const { x, y, pressure, tiltX, tiltY } of samples) {
    put(0, x * STEPS_PER_UNIT);
    put(1, y * STEPS_PER_UNIT);
    put(2, pressure * PRESSURE_STEPS);
    put(3, tiltX);
    put(4, tiltY);
  }
  return packed;
}

/** Reads one field, and moves `cursor` past it. */
function nextDelta(packed: string, cursor: { at: number }): number {
  let value = 0;
  for (let shift = 0, digit = MORE; digit >= MORE; shift += 5) {
    digit = DIGIT_VALUES[packed.charCodeAt(cursor.at++)] ?? 0;
    value |= (digit & (MORE - 1)) << shift;
  }
  return (value & 1 ? -(value >>> 1) : value >>> 1) | 0;
}

export function unpackSamples(packed: string): Sample[] {
  const cursor = { at: 0 };
  const samples: Sample[] = [];
  for (let x = 0, y = 0, pressure = 0, tiltX = 0, tiltY = 0; cursor.at < packed.length; ) {
    x += nextDelta(packed, cursor);
    y += nextDelta(packed, cursor);
    pressure += nextDelta(packed, cursor);
    tiltX += nextDelta(packed, cursor);
    tiltY += nextDelta(packed, cursor);
    samples.push({ x: x / STEPS_PER_UNIT, y: y / STEPS_PER_UNIT, pressure: pressure / PRESSURE_STEPS, tiltX, tiltY });
  }
  return samples;
}

/** The box round the samples, the longest step between two, and the pen's greatest lean. Asked of every stroke. */
export function extentOf(packed: string): { box: Box; longestStep: number; lean: number } {
  const cursor = { at: 0 };
  let [minX, minY, maxX, maxY, longest, lean] = [Infinity, Infinity, -Infinity, -Infinity, 0, 0];
  for (let x = 0, y = 0, tiltX = 0, tiltY = 0, isFirst = true; cursor.at < packed.length; isFirst = false) {
    const dx = nextDelta(packed, cursor);
    const dy = nextDelta(packed, cursor);
    nextDelta(packed, cursor);
    tiltX += nextDelta(packed, cursor);
    tiltY += nextDelta(packed, cursor);
    lean = Math.max(lean, norm(tiltX, tiltY));
    x += dx;
    y += dy;
    if (x < minX) minX = x;
    if (y < minY) minY = y;
    if (x > maxX) maxX = x;
    if (y > maxY) maxY = y;
    if (!isFirst) longest = Math.max(longest, norm(dx, dy));
  }
  return { box: scaled({ minX, minY, maxX, maxY }, 1 / STEPS_PER_UNIT), longestStep: longest / STEPS_PER_UNIT, lean };
}

export function packPoints(points: readonly Point[]): string {
  return packSamples(points.map(({ x, y }) => ({ x, y, pressure: 0, tiltX: 0, tiltY: 0 })));
}

function isWellPacked(packed: string): boolean {
  let fields = 0;
  let pending = 0;
  for (let cursor = 0; cursor < packed.length; cursor++) {
    const digit = DIGIT_VALUES[packed.charCodeAt(cursor)] ?? -1;
    if (digit < 0 || ++pending > MAX_DIGITS) return false;
    if (digit < MORE) {
      fields++;
      pending = 0;
    }
  }
  return pending === 0 && fields > 0 && fields % FIELDS === 0 && fields <= MAX_SAMPLES * FIELDS;
}

export const packedSchema = z.string().refine(isWellPacked, `Expected 1 to ${MAX_SAMPLES} packed samples`);
