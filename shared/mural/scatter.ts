import { lerp } from './geometry.ts';

export type Scatter = (low: number, high: number) => number;

/** Seeded numbers in a range, so that a mural is the same on every screen and in every export. */
export function scatter(seed: number): Scatter {
  let state = seed;
  return (low, high) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return lerp(low, high, (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32);
  };
}

/** The same for the same words. */
export function seedOf(text: string): number {
  return [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16_777_619), 0);
}
