import { type Box, cornersOf, encloses, grow, type Point } from '../geometry.ts';
import { PIGMENTS } from '../pigments.ts';
import type { Ground } from './ground.ts';
import { dotsOf, NOISE } from './hide-grain.ts';
import { DETAIL_REACH, detailsOf, rimOf, stainsOf, toneAt } from './hide-look.ts';
import { curveAbout, cutEdgeOf, FARTHEST_EDGE, NEAREST_EDGE } from './hide-shape.ts';

/** The outline strays this far at most from the points that it bends about. */
const EDGE_SLACK = 4;

export function hideOutline(sheet: Box): string {
  return curveAbout(cutEdgeOf(sheet));
}

function isWithin(ring: Point[], { x, y }: Point): boolean {
  const crossings = ring.filter((to, index) => {
    const from = ring.at(index - 1) ?? to;
    return from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
  });
  return crossings.length % 2 === 1;
}

// Finding a free spot asks about one sheet thousands of times.
const edges = new WeakMap<Box, Point[]>();

/** Whether all of `box` lies on the hide. */
export function isOnHide(sheet: Box, box: Box): boolean {
  if (encloses(grow(sheet, -FARTHEST_EDGE - EDGE_SLACK), box)) return true;
  if (!encloses(grow(sheet, -NEAREST_EDGE), box)) return false;
  const edge = edges.get(sheet) ?? cutEdgeOf(sheet);
  edges.set(sheet, edge);
  const room = grow(box, EDGE_SLACK);
  const isCrossed = edge.some(({ x, y }) => x > room.minX && x < room.maxX && y > room.minY && y < room.maxY);
  return !isCrossed && cornersOf(room).every((corner) => isWithin(edge, corner));
}

/** Plain paint only: forums strip masks and patterns, and filters take seconds to render. */
export const HIDE: Ground = {
  label: 'Hide',
  ink: PIGMENTS.soot,
  card: PIGMENTS.bone,
  outline: hideOutline,
  soft: {
    color: toneAt(0),
    coats: (sheet) => [...rimOf(sheet), ...stainsOf(sheet)],
    mottle: { noise: NOISE, dots: dotsOf },
    reach: DETAIL_REACH,
  },
  coats: detailsOf,
};
