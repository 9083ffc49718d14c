import { type Box, cornersOf, encloses, grow, type Point } from './geometry.ts';
import { grainSvg } from './hide-grain.ts';
import { type Coat, detailsOf, groundOf, STAIN_FADE, type Stains, stainsOf } from './hide-look.ts';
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

export function coatSvg({ d, color, opacity }: Coat): string {
  return `<path fill="${color}"${opacity < 1 ? ` fill-opacity="${opacity}"` : ''} d="${d}"/>`;
}

function stainsSvg({ color, opacity, spots }: Stains, index: number): string {
  const id = `hide-stain-${index}`;
  const stops = STAIN_FADE.map(
    ([offset, share]) =>
      `<stop offset="${offset}" stop-color="${color}" stop-opacity="${Number((opacity * share).toFixed(3))}"/>`,
  );
  const circles = spots.map(({ x, y, radius }) => `<circle cx="${x}" cy="${y}" r="${radius}"/>`);
  return `<defs><radialGradient id="${id}">${stops.join('')}</radialGradient></defs><g fill="url(#${id})">${circles.join('')}</g>`;
}

/** Plain paint only: forums strip masks and patterns, and filters take seconds to render. */
export function hideSvg(sheet: Box): string {
  return [
    ...groundOf(sheet).map(coatSvg),
    ...stainsOf(sheet).map(stainsSvg),
    ...grainSvg(sheet),
    ...detailsOf(sheet).map(coatSvg),
  ].join('\n');
}
