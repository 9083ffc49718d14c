import { boundsOf, contoursOf } from './contours.ts';
import {
  type Box,
  boxAround,
  compose,
  distanceToSegment,
  grow,
  invert,
  type Point,
  scaleOf,
  transformRings,
  unionOf,
} from './geometry.ts';
import type { Mark, Stroke } from './marks.ts';
import type { Mural } from './mural.ts';

const known = new WeakMap<Mark, Point[][]>();
/** The last stroke that was outlined with each brush or span. A stroke that is moved keeps both, and so its outline. */
const outlined = new WeakMap<object, Stroke>();

function strokeRingsOf(stroke: Stroke, mural: Mural): Point[][] {
  const key = stroke.span ?? stroke.brush;
  const former = outlined.get(key);
  outlined.set(key, stroke);
  const isSame = former?.samples === stroke.samples && former.brush === stroke.brush && former.within === stroke.within;
  const rings = isSame && known.get(former);
  const by = former && compose(stroke.at, invert(former.at));
  // Enlarging an outline would enlarge its errors too.
  if (!rings || !by || scaleOf(by) > 1.001) return contoursOf(stroke, mural);
  return transformRings(by, rings);
}

function ringsOf(mark: Mark, mural: Mural): Point[][] {
  const rings = known.get(mark) ?? (mark.kind === 'stroke' ? strokeRingsOf(mark, mural) : contoursOf(mark, mural));
  known.set(mark, rings);
  return rings;
}

/** By the nonzero rule, as ink is filled. */
export function isInside(point: Point, rings: Point[][]): boolean {
  let winding = 0;
  for (const ring of rings) {
    let from = ring.at(-1) ?? point;
    for (const to of ring) {
      if (from.y <= point.y !== to.y <= point.y) {
        const side = (to.x - from.x) * (point.y - from.y) - (point.x - from.x) * (to.y - from.y);
        if (to.y > from.y ? side > 0 : side < 0) winding += to.y > from.y ? 1 : -1;
      }
      from = to;
    }
  }
  return winding !== 0;
}

function crosses(a: Point, b: Point, c: Point, d: Point): boolean {
  const side = (p: Point, q: Point, r: Point): boolean => (q.x - p.x) * (r.y - p.y) > (q.y - p.y) * (r.x - p.x);
  return side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b);
}

/** The area that a round tip covers on its way from one point to another. */
export interface Sweep {
  from: Point;
  to: Point;
  radius: number;
}

export function boxOfSweep({ from, to, radius }: Sweep): Box {
  return grow(boxAround([from, to]), radius);
}

export function touches(mark: Mark, mural: Mural, { from, to, radius }: Sweep): boolean {
  const rings = ringsOf(mark, mural);
  const isNear = (a: Point, b: Point): boolean =>
    distanceToSegment(b, from, to) <= radius ||
    distanceToSegment(from, a, b) <= radius ||
    distanceToSegment(to, a, b) <= radius ||
    crosses(a, b, from, to);
  return rings.some((ring) => ring.some((b, index) => isNear(ring.at(index - 1) ?? b, b))) || isInside(to, rings);
}

/** Nobody lassoes exactly: most of a mark is enough. */
export function isCaught(mark: Mark, mural: Mural, loop: Point[]): boolean {
  const points = ringsOf(mark, mural).flat();
  const stride = Math.ceil(points.length / 24);
  const probes = points.filter((_, index) => index % stride === 0);
  return probes.filter((point) => isInside(point, [loop])).length > probes.length * 0.7;
}

/** The exact box round some marks' ink. */
export function tightBoundsOf(marks: Mark[], mural: Mural): Box {
  return unionOf(
    marks.flatMap((mark) => ('art' in mark ? boundsOf(mark, mural) : ringsOf(mark, mural).map(boxAround))),
  );
}
