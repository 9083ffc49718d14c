import { clamp, distance, distanceToSegment, type Point } from '../../../shared/mural/geometry.ts';

/** Clockwise from the top left. */
export type Corners = [Point, Point, Point, Point];

/** Which part of a photo is wanted. The corners are shares of its width and height, after its quarter turns clockwise. */
export interface Framing {
  turns: number;
  corners: Corners;
}

export const WHOLE: Corners = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];
export const AS_TAKEN: Framing = { turns: 0, corners: WHOLE };

/** How near a corner may come to the line between its neighbours, as a share of the photo. */
const LEAST_BULGE = 0.03;

export function mapCorners([a, b, c, d]: Corners, change: (corner: Point, index: number) => Point): Corners {
  return [change(a, 0), change(b, 1), change(c, 2), change(d, 3)];
}

export function cornerAt(corners: Corners, index: number): Point {
  return corners[(index + 4) % 4] ?? corners[0];
}

export function turned({ turns, corners: [a, b, c, d] }: Framing): Framing {
  return { turns: (turns + 1) % 4, corners: mapCorners([d, a, b, c], ({ x, y }) => ({ x: 1 - y, y: x })) };
}

/** Corners that cross, or cave in, outline no sheet of paper. */
function isSheet(corners: Corners): boolean {
  return corners.every((corner, index) => {
    const [last, next] = [cornerAt(corners, index - 1), cornerAt(corners, index + 1)];
    const bend = (corner.x - last.x) * (next.y - corner.y) - (corner.y - last.y) * (next.x - corner.x);
    return bend > 0 && distanceToSegment(corner, last, next) >= LEAST_BULGE;
  });
}

/** Moves one corner, or the two of a side, within the photo. Null if that would leave no sheet. */
export function moved(corners: Corners, held: number[], by: Point): Corners | null {
  const next = mapCorners(corners, (corner, index) =>
    held.includes(index) ? { x: clamp(corner.x + by.x, 0, 1), y: clamp(corner.y + by.y, 0, 1) } : corner,
  );
  return isSheet(next) ? next : null;
}

export function longestSide(corners: Corners): number {
  return Math.max(...corners.map((corner, index) => distance(corner, cornerAt(corners, index + 1))));
}
