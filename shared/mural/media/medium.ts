import type { Rings } from '../coats.ts';
import { clamp, norm } from '../geometry.ts';
import type { Disc } from '../ink/disc.ts';

/** The hand at one point of a stroke. */
export interface Touch {
  /** 0 to 1, after the pressure curve. */
  pressure: number;
  /** The pen's lean in degrees, split into its parts along and across the stroke. */
  leanAlong: number;
  leanAcross: number;
  /** Distances in brush sizes. */
  fromStart: number;
  toEnd: number;
  /** Differs from stroke to stroke, so that no two wander alike. */
  phase: number;
}

export const FLAT_ON_THE_PAGE = 60;
/** A pen is held at about this lean for writing, so only more than this shades. */
export const AT_EASE = 32;

/** From 0 while the pen is held as usual, to 1 when it lies on its side. */
export function leanOf({ leanAlong, leanAcross }: Touch): number {
  return clamp((norm(leanAlong, leanAcross) - AT_EASE) / (FLAT_ON_THE_PAGE - AT_EASE), 0, 1);
}

/** What a medium paints along: a stroke, or the part of it that the eraser left. */
export interface Course {
  spine: Disc[];
  size: number;
  /** Of the whole stroke. */
  length: number;
  /** Differs from stroke to stroke. */
  seed: number;
  opacity: number;
  tolerance: number;
}

/** How a brush answers the hand. Murals depend on a released version, so it never changes. */
export interface Medium {
  opacity: number;
  /** As a share of the brush's size. */
  width(touch: Touch): number;
  /** The most that `width` can give. */
  widest: number;
  /** The same for a pen that never leans past `AT_EASE`, if that is less. */
  widestAtEase?: number;
  /** Where the width changes by itself: the longest straight step, in brush sizes. */
  stride: number;
  /** How far paint may lie outside that width, as a share of the size. */
  bleed?: number;
  /** How much pigment is laid, from 0 to 1. */
  load?(touch: Touch): number;
  /** With none, it is one flat coat. */
  coats?(course: Course): Rings[];
  /** Its strokes run together; see `poolsOf`. */
  isWet?: boolean;
}
