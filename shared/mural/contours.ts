import type { Art } from './art.ts';
import {
  type Box,
  boxAround,
  cornersOf,
  grow,
  isIdentity,
  type Point,
  scaleOf,
  transformBox,
  transformPoint,
  unionOf,
} from './geometry.ts';
import { NIBS } from './ink/brushes.ts';
import { outlineOf } from './ink/outline.ts';
import { spineOf } from './ink/spine.ts';
import { type Fill, isFreehand, type Mark, type Stroke } from './marks.ts';
import type { Mural } from './mural.ts';
import { pathToRings } from './path-data.ts';
import { extentOf, unpackSamples } from './samples.ts';

/** How far an outline may stray from the true curve, in sheet units, unless the caller needs finer. */
export const TOLERANCE = 0.1;

type ArtHolder = Pick<Mural, 'art'>;

export function opacityOf(mark: Mark): number {
  if (mark.kind === 'stroke') return mark.brush.opacity ?? NIBS[mark.brush.kind].opacity;
  return mark.kind === 'fill' ? mark.opacity : 1;
}

/** Freehand ink in its own coordinates, for a nonzero fill. */
export function ownRingsOf(mark: Stroke | Fill, tolerance: number): Point[][] {
  if (mark.kind === 'fill') return mark.rings.map(unpackSamples);
  // A hairline needs more care than its distance from the eye suggests.
  const fine = Math.min(tolerance, mark.brush.size / 16);
  return [outlineOf(spineOf(mark.brush, unpackSamples(mark.samples), fine, mark.span), fine)];
}

const artRings = new WeakMap<Art, Point[][]>();

function ringsOfArt(art: Art | undefined): Point[][] {
  if (!art) return [];
  if (art.photo) return [cornersOf(art.box)];
  const rings = artRings.get(art) ?? art.shapes.flatMap(({ d }) => pathToRings(d, 2));
  artRings.set(art, rings);
  return rings;
}

/** A mark's closed rings in sheet coordinates. */
export function contoursOf(mark: Mark, mural: ArtHolder, tolerance: number = TOLERANCE): Point[][] {
  const rings = isFreehand(mark) ? ownRingsOf(mark, tolerance / scaleOf(mark.at)) : ringsOfArt(mural.art.get(mark.art));
  return isIdentity(mark.at) ? rings : rings.map((ring) => ring.map((point) => transformPoint(mark.at, point)));
}

function ownBoundsOf(mark: Mark, mural: ArtHolder): Box {
  if (!isFreehand(mark)) return mural.art.get(mark.art)?.box ?? { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  if (mark.kind === 'fill' || mark.span)
    return grow(unionOf(ownRingsOf(mark, TOLERANCE).map(boxAround)), TOLERANCE * 2);
  const { box, longestStep } = extentOf(mark.samples);
  // The curve between two samples bulges by less than a quarter of their distance.
  return grow(box, (mark.brush.size * NIBS[mark.brush.kind].widest) / 2 + longestStep / 4);
}

const bounds = new WeakMap<Mark, Box>();

/** A box that surely holds the mark. It is quick, and may be a little loose. */
export function boundsOf(mark: Mark, mural: ArtHolder): Box {
  const known = bounds.get(mark);
  if (known) return known;
  const own = ownBoundsOf(mark, mural);
  const box = isIdentity(mark.at) ? own : transformBox(mark.at, own);
  bounds.set(mark, box);
  return box;
}
