import { z } from 'zod';
import type { Point } from './geometry.ts';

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
  const digits: string[] = [];
  let before = [0, 0, 0, 0, 0];
  for (const { x, y, pressure, tiltX, tiltY } of samples) {
    const fields = [x * STEPS_PER_UNIT, y * STEPS_PER_UNIT, pressure * PRESSURE_STEPS, tiltX, tiltY].map(Math.round);
    for (const [index, field] of fields.entries()) {
      const delta = field - (before[index] ?? 0);
      let rest = delta < 0 ? (-delta << 1) | 1 : delta << 1;
      for (; rest >= MORE; rest >>>= 5) digits.push(DIGITS.charAt((rest % MORE) + MORE));
      digits.push(DIGITS.charAt(rest));
    }
    before = fields;
  }
  return digits.join('');
}

export function unpackSamples(packed: string): Sample[] {
  let cursor = 0;
  const delta = (): number => {
    let value = 0;
    for (let shift = 0, digit = MORE; digit >= MORE; shift += 5) {
      digit = DIGIT_VALUES[packed.charCodeAt(cursor++)] ?? 0;
      value |= (digit % MORE) << shift;
    }
    return value & 1 ? -(value >>> 1) : value >>> 1;
  };
  const samples: Sample[] = [];
  for (let x = 0, y = 0, pressure = 0, tiltX = 0, tiltY = 0; cursor < packed.length; ) {
    x += delta();
    y += delta();
    pressure += delta();
    tiltX += delta();
    tiltY += delta();
    samples.push({ x: x / STEPS_PER_UNIT, y: y / STEPS_PER_UNIT, pressure: pressure / PRESSURE_STEPS, tiltX, tiltY });
  }
  return samples;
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
