import type { Terrain } from '../../../../../../shared/games/chronicles/terrain.ts';
import type { Shape } from '../../../../../../shared/mural/art.ts';
import { overlapOf } from '../../../../../../shared/mural/clip.ts';
import { type Box, boxAround, clamp, cornersOf, encloses } from '../../../../../../shared/mural/geometry.ts';
import { shaping } from '../../../../../../shared/mural/sketch/finish.ts';
import { chance, frame, type Hand, newPad, type Pad } from '../../../../../../shared/mural/sketch/pad.ts';
import type { Work } from '../../../../../../shared/work.ts';
import { FRAME, LEVEL, MIDDLE, PICTURE_SIZE } from '../plan.ts';

/** A location's share of the land. What is drawn for it has its origin at the site, in the middle of its picture. */
export interface Plot {
  seed: number;
  /** Where its middle is on the sheet. */
  x: number;
  width: number;
  terrain: Terrain;
  /** The neighbour's terrain, or null if there is none. */
  left: Terrain | null;
  right: Terrain | null;
  /** An atrocity's trace stands in its foreground. */
  isStricken: boolean;
}

/** A plot as it is drawn on. Its origin is the middle of the ground line, and it may be mirrored. */
export interface Stage {
  pad: Pad;
  half: number;
  /** How far out the things beside the picture stand. */
  flank: number;
  /** From 0 in the narrowest plot to 1 in the widest. */
  room: number;
  /** Whether the foreground at `x` is the terrain's to fill, and not a trace's. */
  isFree(x: number): boolean;
  /** The neighbour on the side of -1 or 1. */
  beside(side: number): Terrain | null;
  /** How tall a thing may be at `x`, and stay clear of the Traits and the city. */
  headroom(x: number): number;
}

/** The depth of the foreground. */
export const FRONT = LEVEL.register - LEVEL.ground;
export const SIDES = [-1, 1];
const CLEAR = PICTURE_SIZE / 2;
const CITY_REACH = 330;

/** Under Seriphin, `x` grows away from it. */
export function stageOf({ seed, x, width, left, right, isStricken }: Plot, hand: Hand): Stage {
  const pad = newPad(seed, hand);
  const flip = x !== MIDDLE && Math.abs(x - MIDDLE) < CITY_REACH ? x < MIDDLE : chance(pad, 0.5);
  const way = flip ? -1 : 1;
  const half = width / 2;
  return {
    pad: frame(pad, { y: LEVEL.ground - LEVEL.site, flip }),
    half,
    flank: Math.min(half - 36, (CLEAR + half) / 2),
    room: clamp((half - 204) / 136, 0, 1),
    isFree: (at) => !isStricken || Math.abs(at) > half * 0.74,
    beside: (side) => (side * way < 0 ? left : right),
    headroom: (at) => (Math.abs(x + at * way - MIDDLE) < CITY_REACH ? 350 : 420),
  };
}

/** The pad's shapes, cut off at the edge of `box`. */
export function shapingWithin(pad: Pad, box: Box, opacity = 1): Work<Shape[]> {
  const daubs = pad.daubs.map((daub) =>
    encloses(box, boxAround(daub.rings.flat())) ? daub : { ...daub, rings: overlapOf(daub.rings, [cornersOf(box)]) },
  );
  return shaping({ ...pad, daubs }, opacity);
}

/** What was drawn for a plot, as far as it lies in the land. */
export function shapingPlot(pad: Pad, { x }: Plot): Work<Shape[]> {
  const [minY, maxY] = [FRAME.minY - LEVEL.site, LEVEL.register - LEVEL.site];
  return shapingWithin(pad, { minX: FRAME.minX - x, minY, maxX: FRAME.maxX - x, maxY });
}
