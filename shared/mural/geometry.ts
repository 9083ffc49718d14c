export interface Point {
  x: number;
  y: number;
}

export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** An affine transform in the order that canvas and SVG use. */
export type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

// Several times as quick as Math.hypot, and ink calls it for every sample.
export function norm(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return norm(a.x - b.x, a.y - b.y);
}

/** How far along a–b its nearest point to `p` lies, from 0 to 1. */
function shareAlong(p: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const squared = dx * dx + dy * dy;
  return squared === 0 ? 0 : clamp(((p.x - a.x) * dx + (p.y - a.y) * dy) / squared, 0, 1);
}

export function distanceToSegment(p: Point, a: Point, b: Point): number {
  const share = shareAlong(p, a, b);
  return norm(p.x - lerp(a.x, b.x, share), p.y - lerp(a.y, b.y, share));
}

export function nearestOn(p: Point, a: Point, b: Point): Point {
  const share = shareAlong(p, a, b);
  return { x: lerp(a.x, b.x, share), y: lerp(a.y, b.y, share) };
}

export function boxAround(points: Iterable<Point>): Box {
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const { x, y } of points) {
    if (x < box.minX) box.minX = x;
    if (x > box.maxX) box.maxX = x;
    if (y < box.minY) box.minY = y;
    if (y > box.maxY) box.maxY = y;
  }
  return box;
}

export function cornersOf({ minX, minY, maxX, maxY }: Box): [Point, Point, Point, Point] {
  return [
    { x: minX, y: minY },
    { x: maxX, y: minY },
    { x: maxX, y: maxY },
    { x: minX, y: maxY },
  ];
}

export function unionOf(boxes: Box[]): Box {
  const union = boxAround([]);
  for (const { minX, minY, maxX, maxY } of boxes) {
    union.minX = Math.min(union.minX, minX);
    union.minY = Math.min(union.minY, minY);
    union.maxX = Math.max(union.maxX, maxX);
    union.maxY = Math.max(union.maxY, maxY);
  }
  return union;
}

export function grow(box: Box, by: number): Box {
  return { minX: box.minX - by, minY: box.minY - by, maxX: box.maxX + by, maxY: box.maxY + by };
}

export function scaled({ minX, minY, maxX, maxY }: Box, by: number): Box {
  return { minX: minX * by, minY: minY * by, maxX: maxX * by, maxY: maxY * by };
}

export function widthOf(box: Box): number {
  return box.maxX - box.minX;
}

export function heightOf(box: Box): number {
  return box.maxY - box.minY;
}

export function longerSideOf(box: Box): number {
  return Math.max(widthOf(box), heightOf(box));
}

export function centreOf(box: Box): Point {
  return { x: (box.minX + box.maxX) / 2, y: (box.minY + box.maxY) / 2 };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.minX < b.maxX && b.minX < a.maxX && a.minY < b.maxY && b.minY < a.maxY;
}

export function encloses(outer: Box, inner: Box): boolean {
  return outer.minX <= inner.minX && outer.minY <= inner.minY && outer.maxX >= inner.maxX && outer.maxY >= inner.maxY;
}

export function holds(box: Box, { x, y }: Point): boolean {
  return box.minX <= x && x <= box.maxX && box.minY <= y && y <= box.maxY;
}

export function translation(x: number, y: number): Matrix {
  return [1, 0, 0, 1, x, y];
}

export function scaling(x: number, y: number = x): Matrix {
  return [x, 0, 0, y, 0, 0];
}

export function rotation(radians: number): Matrix {
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  return [cos, sin, -sin, cos, 0, 0];
}

/** The last matrix acts first. */
export function compose(...matrices: Matrix[]): Matrix {
  return matrices.reduce(([a, b, c, d, e, f], [g, h, i, j, k, l]) => [
    a * g + c * h,
    b * g + d * h,
    a * i + c * j,
    b * i + d * j,
    a * k + c * l + e,
    b * k + d * l + f,
  ]);
}

export function about(pivot: Point, matrix: Matrix): Matrix {
  return compose(translation(pivot.x, pivot.y), matrix, translation(-pivot.x, -pivot.y));
}

export function invert([a, b, c, d, e, f]: Matrix): Matrix {
  const det = a * d - b * c;
  return [d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det];
}

export function transformPoint(m: Matrix, { x, y }: Point): Point {
  return { x: m[0] * x + m[2] * y + m[4], y: m[1] * x + m[3] * y + m[5] };
}

export function transformRings(by: Matrix, rings: Point[][]): Point[][] {
  return isIdentity(by) ? rings : rings.map((ring) => ring.map((point) => transformPoint(by, point)));
}

export function transformBox(matrix: Matrix, box: Box): Box {
  return boxAround(cornersOf(box).map((corner) => transformPoint(matrix, corner)));
}

/** How much longer a line becomes, on average. */
export function scaleOf([a, b, c, d]: Matrix): number {
  return Math.sqrt(Math.abs(a * d - b * c));
}

export function isIdentity(matrix: Matrix): boolean {
  return matrix.every((value, index) => value === IDENTITY[index]);
}

export function angleOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** The nearest multiple of `step` if that is within `reach`, or else the value itself. */
export function snapped(value: number, step: number, reach: number): number {
  const nearest = Math.round(value / step) * step;
  return Math.abs(value - nearest) <= reach ? nearest : value;
}
