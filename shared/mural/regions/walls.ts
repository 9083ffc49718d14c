// What of a mark holds paint back.
import type { Art } from '../art.ts';
import { contoursOf } from '../contours.ts';
import { type Point, scaleOf, transformPoint, transformRings } from '../geometry.ts';
import { isInside } from '../hit.ts';
import type { Circle } from '../ink/disc.ts';
import { spineOf } from '../ink/spine.ts';
import type { ArtHolder } from '../marks/kind.ts';
import { artOf, kindOf, type Mark } from '../marks.ts';
import { pathToRings } from '../path-data.ts';
import { unpackSamples } from '../samples.ts';

/** In sheet units. */
const TOLERANCE = 0.2;
/** A stamp's shape that is fainter than this is a tint and not a line. */
const LEAST_OPACITY = 0.7;

export interface Solid {
  rings: Point[][];
  evenOdd?: boolean | undefined;
}

/** In sheet coordinates. A plain line is its spine, so that paint can end exactly along its middle. */
export interface Wall {
  spine: Circle[];
  solids: Solid[];
}

const artSolids = new WeakMap<Art, Solid[]>();
const walls = new WeakMap<Mark, Wall>();

function solidsOf(art: Art): Solid[] {
  const solids =
    artSolids.get(art) ??
    art.shapes
      .filter(({ opacity = 1 }) => opacity >= LEAST_OPACITY)
      .map(({ d, evenOdd }) => ({ rings: pathToRings(d, 2), evenOdd }));
  artSolids.set(art, solids);
  return solids;
}

/** Ink, stamps and words are. Washes, photos and fills with a texture are colour, and hold nothing back. */
export function isLine(mark: Mark): boolean {
  return kindOf(mark).blocks(mark) !== 'nothing' && !(mark.kind === 'fill' && mark.texture);
}

function outline(mark: Mark, mural: ArtHolder): Wall {
  const { at } = mark;
  if (mark.kind === 'stroke' && !mark.within && mark.brush.kind !== 'pattern') {
    const scale = scaleOf(at);
    const discs = spineOf(mark.brush, unpackSamples(mark.samples), TOLERANCE / scale, mark.span);
    return { spine: discs.map((disc) => ({ ...transformPoint(at, disc), radius: disc.radius * scale })), solids: [] };
  }
  const art = 'art' in mark && artOf(mark, mural);
  if (!art) return { spine: [], solids: [{ rings: contoursOf(mark, mural, TOLERANCE) }] };
  return { spine: [], solids: solidsOf(art).map((solid) => ({ ...solid, rings: transformRings(at, solid.rings) })) };
}

export function wallOf(mark: Mark, mural: ArtHolder): Wall {
  const wall = walls.get(mark) ?? outline(mark, mural);
  walls.set(mark, wall);
  return wall;
}

/** Whether the point is on the body of a stamp, a pattern or a fill, and not in one of its holes. */
export function isSolidAt(mark: Mark, mural: ArtHolder, point: Point): boolean {
  return wallOf(mark, mural).solids.some(({ rings, evenOdd }) =>
    evenOdd ? rings.filter((ring) => isInside(point, [ring])).length % 2 === 1 : isInside(point, rings),
  );
}
