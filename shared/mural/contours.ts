import { type Box, isIdentity, type Point, scaleOf, transformBox, transformRings } from './geometry.ts';
import { type ArtHolder, TOLERANCE } from './marks/kind.ts';
import { kindOf, type Mark } from './marks.ts';

/** A mark's closed rings in sheet coordinates. */
export function contoursOf(mark: Mark, mural: ArtHolder, tolerance: number = TOLERANCE): Point[][] {
  return transformRings(mark.at, kindOf(mark).rings(mark, mural, tolerance / scaleOf(mark.at)));
}

const bounds = new WeakMap<Mark, Box>();

/** A box that surely holds the mark. It is quick, and may be a little loose. */
export function boundsOf(mark: Mark, mural: ArtHolder): Box {
  const known = bounds.get(mark);
  if (known) return known;
  const own = kindOf(mark).bounds(mark, mural);
  const box = isIdentity(mark.at) ? own : transformBox(mark.at, own);
  bounds.set(mark, box);
  return box;
}
