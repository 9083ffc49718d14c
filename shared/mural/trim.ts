// Cutting paint to an area is slow, and the edge of the hide has hundreds of sides. Few of them matter to one mark.
import { overlapOf } from './clip.ts';
import { type Box, boxAround, type Point } from './geometry.ts';
import { isInside } from './hit.ts';

/** A bit for each side of the box that the point lies beyond. */
function beyond({ minX, minY, maxX, maxY }: Box, { x, y }: Point): number {
  return (x < minX ? 1 : 0) | (x > maxX ? 2 : 0) | (y < minY ? 4 : 0) | (y > maxY ? 8 : 0);
}

/** An area that is the same within `box`, and takes short cuts outside it. */
export function near(box: Box, area: Point[][]): Point[][] {
  return area.map((ring) => {
    let before = 0;
    return ring.filter((point, index) => {
      const [here, next] = [beyond(box, point), ring[index + 1]];
      if (next && before & here & beyond(box, next)) return false;
      before = here;
      return true;
    });
  });
}

function mayTouch(ring: Point[], box: Box): boolean {
  return ring.some((to, index) => (beyond(box, ring.at(index - 1) ?? to) & beyond(box, to)) === 0);
}

/** What of `rings` lies within `edge`, which has no holes. Rings that keep clear of it are given back as they are. */
export function trimmed(rings: Point[][], edge: Point[][]): Point[][] {
  const sides = edge.flatMap((ring) => ring.map((to, index) => boxAround([ring.at(index - 1) ?? to, to])));
  const isClear = (ring: Point[]): boolean =>
    !ring[0] || (isInside(ring[0], edge) && !sides.some((side) => mayTouch(ring, side)));
  return rings.every(isClear) ? rings : overlapOf(rings, edge);
}
