import { Clipper, EndType, FillRule, JoinType } from 'clipper2-ts';
import { distance, lerp, type Matrix, type Point, transformPoint } from '../../../shared/mural/geometry.ts';
import { pathToRings, ringsToPath } from '../../../shared/mural/path-data.ts';

/** Filled rings. Holes wind against the rest, so figures may simply be listed together to overlap them. */
export type Ink = Point[][];

const PRECISION = 3;
/** The longest side of a curve, and how far a finished outline may stray, in a drawing 100 across. */
const SIDE = 0.5;
const TOLERANCE = 0.025;

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function join(...inks: Ink[]): Ink {
  return Clipper.unionD(inks.flat(), [], FillRule.NonZero, PRECISION);
}

export function cut(ink: Ink, ...away: Ink[]): Ink {
  return Clipper.differenceD(ink, away.flat(), FillRule.NonZero, PRECISION);
}

/** A negative amount shrinks. */
export function swell(ink: Ink, by: number): Ink {
  return Clipper.inflatePathsD(simplified(ink), by, JoinType.Round, EndType.Polygon, 2, PRECISION, TOLERANCE);
}

/** Lays one figure over another with a bare gap between them, as a woodcut would. */
export function over(top: Ink, under: Ink, gap: number): Ink {
  return [...top, ...cut(under, swell(top, gap))];
}

export function fill(d: string): Ink {
  return join(pathToRings(d, SIDE));
}

export function disc(x: number, y: number, radius: number): Ink {
  const sides = Math.ceil(Math.PI * Math.sqrt(radius / TOLERANCE));
  return [times(sides, (side) => around({ x, y }, radius, (side / sides) * 2 * Math.PI))];
}

export function around(centre: Point, radius: number, angle: number): Point {
  return { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
}

/** Adds points until no side is longer than `side`. */
function divided(points: Point[], side: number): Point[] {
  return points.flatMap((to, index) => {
    const from = points[index - 1];
    if (!from) return [to];
    const parts = Math.ceil(distance(from, to) / side);
    return times(parts, (part) => ({
      x: lerp(from.x, to.x, (part + 1) / parts),
      y: lerp(from.y, to.y, (part + 1) / parts),
    }));
  });
}

function widthAt(widths: number[], share: number): number {
  const place = share * (widths.length - 1);
  const index = Math.floor(place);
  const from = widths[index] ?? 0;
  return lerp(from, widths[index + 1] ?? from, place - index);
}

/** A round-ended line through `points`, passing evenly through `widths`. It must have no sharp corner. */
export function strokeThrough(points: Point[], ...widths: number[]): Ink {
  const spine = divided(points, SIDE * 2);
  let length = 0;
  const stations = spine.map((at, index) => {
    const [before, after] = [spine[index - 1] ?? at, spine[index + 1] ?? at];
    length += distance(before, at);
    return { at, along: length, heading: Math.atan2(after.y - before.y, after.x - before.x) };
  });
  const side = (route: typeof stations, turn: number): Point[] =>
    route.flatMap(({ at, along, heading }, index) => {
      const radius = widthAt(widths, along / length) / 2;
      const capSides = index === route.length - 1 ? Math.ceil(3 + 5 * Math.sqrt(radius)) : 1;
      return times(capSides, (step) => around(at, radius, heading + turn + (step / capSides) * Math.PI));
    });
  return [[...side(stations, -Math.PI / 2), ...side(stations.toReversed(), Math.PI / 2)]];
}

/** A line along each subpath of `d`. */
export function stroke(d: string, ...widths: number[]): Ink {
  // A ring needs three points, so each subpath repeats its last.
  const spines = pathToRings(d.replace(/(?<=.)(?=M)|$/g, 'l0 0'), SIDE);
  return spines.flatMap((spine) => strokeThrough(spine, ...widths));
}

export function moved(ink: Ink, matrix: Matrix): Ink {
  const isMirrored = matrix[0] * matrix[3] < matrix[1] * matrix[2];
  return ink.map((ring) => (isMirrored ? ring.toReversed() : ring).map((point) => transformPoint(matrix, point)));
}

/** The figure and its mirror image about x = 0. */
export function paired(ink: Ink): Ink {
  return [...ink, ...moved(ink, [-1, 0, 0, 1, 0, 0])];
}

/** Bends a figure, straight sides and all. */
export function warped(ink: Ink, warp: (point: Point) => Point): Ink {
  return simplified(
    ink.map((ring) =>
      divided([...ring, ...ring.slice(0, 1)], 1)
        .slice(1)
        .map(warp),
    ),
  );
}

function simplified(ink: Ink): Ink {
  return Clipper.ramerDouglasPeuckerPathsD(ink, TOLERANCE);
}

export function pathOf(ink: Ink): string {
  return ringsToPath(ink, 2);
}
