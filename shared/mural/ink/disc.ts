import { lerp, type Point } from '../geometry.ts';

export interface Circle extends Point {
  radius: number;
}

/** A stroke is the area that a disc sweeps as it travels from one of these to the next. */
export interface Disc extends Circle {
  /** How far along the whole stroke: in its own units, and from 0 to 1. */
  along: number;
  share: number;
  /** How much pigment is laid here, from 0 to 1. */
  load: number;
}

export function discBetween(a: Disc, b: Disc, t: number): Disc {
  return {
    x: lerp(a.x, b.x, t),
    y: lerp(a.y, b.y, t),
    radius: lerp(a.radius, b.radius, t),
    along: lerp(a.along, b.along, t),
    share: lerp(a.share, b.share, t),
    load: lerp(a.load, b.load, t),
  };
}
