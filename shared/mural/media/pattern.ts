import type { Medium } from './medium.ts';

/** A repeat's size, as a share of its brush's. */
export function sizeAt(pressure: number): number {
  return 0.4 + 0.8 * pressure;
}

/** Its coats come from patterns/. Nothing that it lays reaches further from the line than half of `widest`. */
export const PATTERN: Medium = { opacity: 1, width: ({ pressure }) => sizeAt(pressure), widest: 4, stride: Infinity };
