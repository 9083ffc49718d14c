import { clamp, norm, type Point } from '../../../shared/mural/geometry.ts';
import type { Corners } from './corners.ts';
import type { Pixels } from './paper.ts';

/** The focal length of a phone's main camera, as a share of its picture's longer side. */
const LENS = 0.75;

/** (u, v) of the unit square goes to ((a·u + b·v + c) / w, (d·u + e·v + f) / w), where w is g·u + h·v + 1. */
type Perspective = Record<'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h', number>;

function perspectiveOf([p, q, r, s]: Corners): Perspective {
  const skew = { x: p.x - q.x + r.x - s.x, y: p.y - q.y + r.y - s.y };
  const [right, bottom] = [q, s].map(({ x, y }) => ({ x: x - r.x, y: y - r.y })) as [Point, Point];
  const cross = (one: Point, other: Point): number => one.x * other.y - one.y * other.x;
  const [g, h] = [cross(skew, bottom) / cross(right, bottom), cross(right, skew) / cross(right, bottom)];
  const [a, d] = [q.x * (1 + g) - p.x, q.y * (1 + g) - p.y];
  const [b, e] = [s.x * (1 + h) - p.x, s.y * (1 + h) - p.y];
  return { a, b, c: p.x, d, e, f: p.y, g, h };
}

/**
 * The paper's own width over its height, given its corners in the photo's pixels. Paper that leans away looks shorter
 * than it is, so each side's depth counts too. For a scan, whose sides are parallel, the lens makes no difference.
 */
export function trueAspect(corners: Corners, { width, height }: { width: number; height: number }): number {
  const { a, b, d, e, g, h } = perspectiveOf(corners);
  const lens = LENS * Math.max(width, height);
  const length = (x: number, y: number, depth: number): number =>
    norm(norm(x - (depth * width) / 2, y - (depth * height) / 2), depth * lens);
  return length(a, d, g) / length(b, e, h);
}

/** Fills `to` with what lies within the corners of `from`, which are in its pixels. */
export function straighten(from: Pixels, corners: Corners, to: Pixels): void {
  const { a, b, c, d, e, f, g, h } = perspectiveOf(corners);
  const { data, width, height } = from;
  let out = 0;
  for (let row = 0.5; row < to.height; row++) {
    const v = row / to.height;
    for (let column = 0.5; column < to.width; column++) {
      const u = column / to.width;
      const w = g * u + h * v + 1;
      const x = clamp((a * u + b * v + c) / w - 0.5, 0, width - 1);
      const y = clamp((d * u + e * v + f) / w - 0.5, 0, height - 1);
      const across = x - Math.floor(x);
      const down = y - Math.floor(y);
      const first = (Math.floor(y) * width + Math.floor(x)) * 4;
      const right = across > 0 ? 4 : 0;
      const below = down > 0 ? width * 4 : 0;
      for (let at = first; at < first + 4; at++) {
        const upper = (data[at] ?? 0) * (1 - across) + (data[at + right] ?? 0) * across;
        const lower = (data[at + below] ?? 0) * (1 - across) + (data[at + below + right] ?? 0) * across;
        to.data[out++] = upper * (1 - down) + lower * down;
      }
    }
  }
}
