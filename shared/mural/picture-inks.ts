// The few inks that a picture was drawn with, and how each of its colours is a blend of them.
import { clamp } from './geometry.ts';
import type { Color } from './rgb.ts';

/** How many pixels have about this colour, and how many of those lie in an even area of it. */
export interface Count {
  color: Color;
  pixels: number;
  flat: number;
}

const MOST_INKS = 16;
/** Colours nearer than this are one ink. */
const ALIKE = 36;
const LEAST_SHARE = 0.0003;

/** Five bits of each channel. */
export function keyOf([red, green, blue]: Color): number {
  return ((red >> 3) << 10) | ((green >> 3) << 5) | (blue >> 3);
}

const minus = (a: Color, b: Color, times = 1): Color => [a[0] - b[0] * times, a[1] - b[1] * times, a[2] - b[2] * times];
const dot = (a: Color, b: Color): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** The blend of two inks that comes nearest: `share` of the way from one to the other, and `off` the colour by so much. */
function nearestBlend(color: Color, inks: Color[]): { from: number; to: number; share: number; off: number } {
  let best = { from: 0, to: 0, share: 0, off: Infinity };
  for (const [from, one] of inks.entries()) {
    for (const [to, other] of inks.slice(0, from + 1).entries()) {
      const [way, wanted] = [minus(other, one), minus(color, one)];
      const share = clamp(dot(wanted, way) / (dot(way, way) || 1), 0, 1);
      // One ink by itself is likelier than a blend that happens to match it.
      const off = Math.hypot(...minus(wanted, way, share)) + (from === to ? 0 : ALIKE / 3);
      if (off < best.off) best = { from, to, share, off };
    }
  }
  return best;
}

/** Each ink's share in a colour. */
export function blendOf(color: Color, inks: Color[]): number[] {
  const { from, to, share } = nearestBlend(color, inks);
  return inks.map((_, index) => (index === from ? 1 - share : 0) + (index === to ? share : 0));
}

/** The commonest colours, less those that are only the soft edge between two others. */
export function inksOf(counts: Count[]): Color[] {
  const least = counts.reduce((sum, { pixels }) => sum + pixels, 0) * LEAST_SHARE;
  const common = counts.filter(({ pixels }) => pixels > least).sort((a, b) => b.flat - a.flat || b.pixels - a.pixels);
  const inks: Color[] = [];
  for (const { color, pixels, flat } of common) {
    const isNew = inks.every((ink) => Math.hypot(...minus(color, ink)) > ALIKE);
    const isEdge = flat < pixels / 4 && nearestBlend(color, inks).off < ALIKE;
    if (isNew && !isEdge && inks.length < MOST_INKS) inks.push(color);
  }
  return inks;
}
