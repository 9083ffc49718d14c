// The figures that a hand may have been aiming at. Each is fitted to points that lie evenly along its stroke.
import {
  angleOf,
  type Box,
  boxAround,
  compose,
  cornersOf,
  distance,
  distanceToSegment,
  heightOf,
  invert,
  lerp,
  type Matrix,
  type Point,
  rotation,
  scaling,
  snapped,
  transformPoint,
  translation,
  widthOf,
} from '../geometry.ts';

const { PI } = Math;
/** About this many even steps make a figure, so that a mouse's line keeps one width. */
const STEPS = 96;

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function centroidOf(points: Point[]): Point {
  return { x: mean(points.map(({ x }) => x)), y: mean(points.map(({ y }) => y)) };
}

/** How far the points go round a centre, clockwise. */
export function sweptBy(points: Point[], centre: Point): number {
  const angles = points.map((point) => angleOf(centre, point));
  const turns = angles.slice(1).map((angle, index) => ((angle - (angles[index] ?? 0) + 3 * PI) % (2 * PI)) - PI);
  return mean(turns) * turns.length;
}

function leastBy<T>(items: T[], costOf: (item: T) => number): T | undefined {
  const costs = items.map(costOf);
  return items[costs.indexOf(Math.min(...costs))];
}

/** A line that is nearly level, upright or diagonal was meant to be. */
function squared(angle: number, reach = PI / 60): number {
  return snapped(angle, PI / 4, reach);
}

/** The way that the points spread most. */
function axisOf(points: Point[]): number {
  const { x, y } = centroidOf(points);
  const shear = mean(points.map((p) => (p.x - x) * (p.y - y)));
  return Math.atan2(2 * shear, mean(points.map((p) => (p.x - x) ** 2 - (p.y - y) ** 2))) / 2;
}

function turned(points: Point[], angle: number): Point[] {
  return points.map((point) => transformPoint(rotation(angle), point));
}

function onCircle(by: Matrix, start: number, sweep: number): Point[] {
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const angle = start + (sweep * step) / STEPS;
    return transformPoint(by, { x: Math.cos(angle), y: Math.sin(angle) });
  });
}

export function line(from: Point, to: Point): Point[] {
  const [length, angle] = [distance(from, to), squared(angleOf(from, to))];
  return [from, { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) }];
}

/** It ends where the stroke does. From every point of an arc, its ends are the same angle apart. */
export function arc(probes: Point[], from: Point, to: Point): Point[] {
  const middle = probes.slice(probes.length / 4, -probes.length / 4);
  const sweep = 2 * mean(middle.map((probe) => ((angleOf(probe, to) - angleOf(from, probe) + 3 * PI) % (2 * PI)) - PI));
  const aside = 0.5 / Math.tan(sweep / 2);
  const centre = {
    x: lerp(from.x, to.x, 0.5) - (to.y - from.y) * aside,
    y: lerp(from.y, to.y, 0.5) + (to.x - from.x) * aside,
  };
  return onCircle(
    compose(translation(centre.x, centre.y), scaling(distance(centre, from))),
    angleOf(centre, from),
    sweep,
  );
}

/** Along the points' own axes. Like every closed figure it overlaps its own start, where a brush tapers. */
export function ellipse(probes: Point[], from: Point, way: number): Point[] {
  const angle = squared(axisOf(probes));
  const box = boxAround(turned(probes, -angle));
  const [a, b] = [widthOf(box) / 2, heightOf(box) / 2];
  const size = Math.abs(a - b) < 0.1 * Math.max(a, b) ? scaling((a + b) / 2) : scaling(a, b);
  const by = compose(rotation(angle), translation(box.minX + a, box.minY + b), size);
  return onCircle(by, angleOf({ x: 0, y: 0 }, transformPoint(invert(by), from)), (way * 13 * PI) / 6);
}

/** From the corner nearest to `from`. */
function round(corners: Point[], from: Point, way: number): Point[] {
  const ordered = Math.sign(sweptBy(corners, centroidOf(corners))) === way ? corners : corners.toReversed();
  const first = ordered.indexOf(leastBy(ordered, (corner) => distance(corner, from)) ?? from);
  const sides = sidesOf([...ordered.slice(first), ...ordered.slice(0, first)]);
  const step = (mean(sides.map((side) => distance(...side))) * sides.length) / STEPS;
  const points = sides.flatMap(([a, b]) => {
    const parts = Math.max(4, Math.round(distance(a, b) / step));
    return Array.from({ length: parts }, (_, part) => ({
      x: lerp(a.x, b.x, part / parts),
      y: lerp(a.y, b.y, part / parts),
    }));
  });
  return [...points, ...points.slice(0, STEPS / 12)];
}

function sidesOf(corners: Point[]): [Point, Point][] {
  return corners.map((corner, index) => [corner, corners[(index + 1) % corners.length] ?? corner]);
}

/** For each side, the points that are nearer to it than to any other. */
function bySide(probes: Point[], corners: Point[]): Point[][] {
  const sides = sidesOf(corners);
  const nearest = probes.map((probe) => leastBy(sides, (side) => distanceToSegment(probe, ...side)));
  return sides.map((side) => probes.filter((_, index) => nearest[index] === side));
}

export function rectangle(probes: Point[], from: Point, way: number): Point[] {
  const boxAt = (angle: number): Box => boxAround(turned(probes, -angle));
  const angles = Array.from({ length: 60 }, (_, step) => (step * PI) / 120);
  const angle = squared(leastBy(angles, (each) => widthOf(boxAt(each)) * heightOf(boxAt(each))) ?? 0, PI / 24);
  const [top, right, bottom, left] = bySide(turned(probes, -angle), cornersOf(boxAt(angle))).map(centroidOf);
  if (!top || !right || !bottom || !left) return [];
  return round(turned(cornersOf({ minX: left.x, minY: top.y, maxX: right.x, maxY: bottom.y }), angle), from, way);
}

/** Its corners are where its sides would meet, since a hand rounds them off. */
export function triangle(probes: Point[], from: Point, way: number): Point[] {
  const centre = centroidOf(probes);
  const a = leastBy(probes, (probe) => -distance(probe, centre)) ?? from;
  const b = leastBy(probes, (probe) => -distance(probe, a)) ?? from;
  const c = leastBy(probes, (probe) => -distanceToSegment(probe, a, b)) ?? from;
  const sides = bySide(probes, [a, b, c]).map((side) => ({
    ...centroidOf(side),
    angle: squared(axisOf(side), PI / 36),
  }));
  const corners = sides.map(({ x, y, angle }, index) => {
    const other = sides.at(index - 1) ?? { x, y, angle };
    const reach =
      ((other.x - x) * Math.sin(other.angle) - (other.y - y) * Math.cos(other.angle)) / Math.sin(other.angle - angle);
    return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
  });
  return round(corners, from, way);
}
