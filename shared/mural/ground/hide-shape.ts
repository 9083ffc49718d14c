import { type Box, centreOf, distance, heightOf, lerp, type Point, widthOf } from '../geometry.ts';
import { scatter } from '../scatter.ts';

/** The edge of the hide lies between these distances from the edge of its sheet. */
export const NEAREST_EDGE = 40;
export const FARTHEST_EDGE = 130;

/** A point where the hide was laced to its frame and pulled out. */
export interface Peg extends Point {
  /** A unit vector into the hide. */
  inward: Point;
  /** How far the edge sags between here and the next peg, clockwise. */
  sag: number;
}

type Lacing = [along: number, inset: number, sag: number];

/** A leg at either end, a hollow behind each, and the belly between. */
function flank(length: number, seed: number): Lacing[] {
  const pick = scatter(seed);
  const hollow = Math.min(length * 0.26, 640);
  const spans = Math.max(1, Math.round(Math.sqrt((length - 2 * hollow) / 150)));
  const belly = Array.from({ length: spans + 1 }, (_, peg): Lacing => {
    const along = lerp(hollow, length - hollow, (peg + pick(-0.13, 0.13)) / spans);
    return peg === spans ? [along, 72, 66] : [along, peg === 0 ? 72 : pick(44, 56), pick(24, 36)];
  });
  return [[112, 43, 66], ...belly, [length - 112, 43, -2]];
}

function neck(length: number): Lacing[] {
  return [
    [104, 44, 78],
    [length * 0.41, 46, 18],
    [length * 0.58, 44, 78],
    [length - 104, 44, -2],
  ];
}

function rump(length: number): Lacing[] {
  return [
    [104, 44, 80],
    [length * 0.49, 42, 80],
    [length - 104, 44, -2],
  ];
}

/** Clockwise from the top left. The beast lies with its neck to the left. */
export function pegsOf(sheet: Box): Peg[] {
  const [width, height] = [widthOf(sheet), heightOf(sheet)];
  const side = (x: number, y: number, inward: Point, lacings: Lacing[]): Peg[] =>
    lacings.map(([along, inset, sag]) => ({
      x: x + inward.y * along + inward.x * inset,
      y: y - inward.x * along + inward.y * inset,
      inward,
      sag,
    }));
  return [
    ...side(sheet.minX, sheet.minY, { x: 0, y: 1 }, flank(width, 3)),
    ...side(sheet.maxX, sheet.minY, { x: -1, y: 0 }, rump(height)),
    ...side(sheet.maxX, sheet.maxY, { x: 0, y: -1 }, flank(width, 11)),
    ...side(sheet.minX, sheet.maxY, { x: 1, y: 0 }, neck(height)),
  ];
}

/** Points round the edge, `count(length)` of them from each peg to the next. */
export function edgeOf(sheet: Box, count: (length: number) => number): Point[] {
  const pegs = pegsOf(sheet);
  return pegs.flatMap((from, index) => {
    const to = pegs[(index + 1) % pegs.length] ?? from;
    const steps = count(distance(from, to));
    return Array.from({ length: steps }, (_, step) => {
      // Points crowd at the pegs, where the edge turns.
      const share = lerp(step / steps, (1 - Math.cos((step / steps) * Math.PI)) / 2, 0.5);
      const sag = from.sag * 4 * share * (1 - share);
      return { x: lerp(from.x, to.x, share) + from.inward.x * sag, y: lerp(from.y, to.y, share) + from.inward.y * sag };
    });
  });
}

/** Draws a point near the edge about `by` towards the middle of the hide. */
export function drawnIn(sheet: Box, { x, y }: Point, by: number): Point {
  const centre = centreOf(sheet);
  return { x: lerp(x, centre.x, (2 * by) / widthOf(sheet)), y: lerp(y, centre.y, (2 * by) / heightOf(sheet)) };
}

/** The points that the outline bends about: the edge, as roughly as a knife left it. */
export function cutEdgeOf(sheet: Box): Point[] {
  const pick = scatter(5);
  const side = Math.max(26, (widthOf(sheet) + heightOf(sheet)) / 135);
  return edgeOf(sheet, (length) => Math.max(4, Math.round(length / side))).map((point) =>
    drawnIn(sheet, point, pick(0, 1) < 0.07 ? pick(4, 7) : pick(-1.2, 1.8)),
  );
}

/** A smooth closed curve. Whole numbers keep each `t` command's implied control point exact. */
export function curveAbout(points: Point[]): string {
  const whole = points.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
  const at = (index: number): Point => whole.at(index % whole.length) ?? { x: 0, y: 0 };
  const half = (from: Point, to: Point): string => `${(to.x - from.x) / 2} ${(to.y - from.y) / 2}`;
  const steps = whole.map((_, index) => half(at(index - 1), at(index + 1)));
  const start = `${(at(-1).x + at(0).x) / 2} ${(at(-1).y + at(0).y) / 2}`;
  return `M${start}q${half(at(-1), at(0))} ${steps[0]}t${steps.slice(1).join(' ')}z`.replaceAll(' -', '-');
}
