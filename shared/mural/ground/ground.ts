import type { Shape } from '../art.ts';
import type { Coat } from '../coats.ts';
import type { Box } from '../geometry.ts';

/** Dots along a path. Dashes make thousands of them from a few hundred bytes. */
export interface Dots {
  d: string;
  color: string;
  opacity: number;
  width: number;
  dashes: number[];
}

export interface Noise {
  cells: number;
  strength: number;
}

/** Bare hide or paper. Murals depend on a released version, so it never changes. */
export interface Ground {
  label: string;
  /** The colour of a legend's words, and of the card that they stand on. */
  ink: string;
  card: string;
  outline(sheet: Box): string;
  /** What goes beneath `coats` and has no sharp edge, so that a canvas may keep it as a small texture. */
  soft?: {
    /** Fills the outline. */
    color: string;
    coats(sheet: Box): Coat[];
    /** A faint mottle over them. A canvas makes it of noise, and an SVG, which holds no bitmap, of dots. */
    mottle: { noise: Noise[]; dots(sheet: Box): Dots[] };
    /** Farther than this from the sheet's edge, there is nothing else. */
    reach: number;
  };
  coats(sheet: Box): Shape[];
}
