import { lerp } from '../geometry.ts';

function hash(column: number, row: number, seed: number): number {
  let bits = Math.imul(column, 0x27d4eb2d) ^ Math.imul(row, 0x165667b1) ^ Math.imul(seed, 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) / 2 ** 31;
}

/** The remainder of a division, which `%` is slow to give. */
function wrapped(whole: number, period: number): number {
  return whole - Math.floor(whole / period) * period;
}

/** Smooth noise from -1 to 1 that changes about once a unit, and repeats every `period` units. Murals depend on it. */
export function noiseAt(x: number, y: number, seed: number, period = 2 ** 20): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const u = x - column;
  const v = y - row;
  const left = wrapped(column, period);
  const top = wrapped(row, period);
  const right = wrapped(left + 1, period);
  const bottom = wrapped(top + 1, period);
  const across = u * u * (3 - 2 * u);
  return lerp(
    lerp(hash(left, top, seed), hash(right, top, seed), across),
    lerp(hash(left, bottom, seed), hash(right, bottom, seed), across),
    v * v * (3 - 2 * v),
  );
}
