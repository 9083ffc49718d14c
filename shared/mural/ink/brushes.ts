import { clamp, norm } from '../geometry.ts';
import type { Brush } from '../marks.ts';

/** The hand at one point of a stroke. */
interface Touch {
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

/** How a brush answers the hand. These figures are version 1: murals depend on them, so they never change. */
export interface Nib {
  opacity: number;
  /** As a share of the brush's size. */
  width(touch: Touch): number;
  /** The most that `width` can give. */
  widest: number;
  /** Where the width changes by itself: the longest straight step, in brush sizes. */
  stride: number;
}

const FLAT_ON_THE_PAGE = 60;

function taper(distance: number, over: number): number {
  const share = clamp(distance / over, 0, 1);
  return 0.12 + 0.88 * share * (2 - share);
}

function brushWidth({ pressure, leanAlong, leanAcross, fromStart, toEnd }: Touch): number {
  const lean = Math.min(1, norm(leanAlong, leanAcross) / FLAT_ON_THE_PAGE);
  const broadside = Math.min(1, Math.abs(leanAcross) / FLAT_ON_THE_PAGE);
  const belly = (0.08 + 0.92 * pressure ** 1.25) * (1 + 0.4 * lean * lean + 0.9 * broadside * broadside);
  const length = fromStart + toEnd;
  if (length === 0) return belly;
  // A dab has no room to taper, and would vanish if it did.
  const room = clamp(length - 0.5, 0, 1);
  const ends = Math.min(taper(fromStart, Math.min(1.6, length * 0.3)), taper(toEnd, Math.min(3.5, length * 0.5)));
  return belly * (1 - room + room * ends);
}

function washWidth({ pressure, fromStart, phase }: Touch): number {
  const bleed = 0.07 * Math.sin(fromStart * 1.7 + phase) + 0.04 * Math.sin(fromStart * 4.9 + phase * 3);
  return (0.55 + 0.45 * pressure) * (1 + bleed);
}

export const NIBS: Record<Brush['kind'], Nib> = {
  pen: { opacity: 1, width: ({ pressure }) => 0.28 + 0.72 * pressure, widest: 1, stride: Infinity },
  brush: { opacity: 1, width: brushWidth, widest: 2.3, stride: 0.4 },
  wash: { opacity: 0.3, width: washWidth, widest: 1.11, stride: 0.15 },
};
