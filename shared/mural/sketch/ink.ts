import { distance, lerp, type Point } from '../geometry.ts';
import { noiseAt } from '../grain/noise.ts';
import { ramp } from '../ink/bands.ts';
import { outlineOf } from '../ink/outline.ts';

/** Every ring of a sketch winds as a united one does, so that any two can share a path. */
export function wound(ring: Point[]): Point[] {
  const area = ring.reduce((sum, to, index) => {
    const from = ring.at(index - 1) ?? to;
    return sum + from.x * to.y - to.x * from.y;
  }, 0);
  return area < 0 ? ring.toReversed() : ring;
}

/** The same line, with no side longer than `side`. */
export function divided(points: Point[], side: number): Point[] {
  return points.flatMap((to, index) => {
    const from = points[index - 1] ?? to;
    const parts = Math.ceil(distance(from, to) / side);
    if (parts <= 1) return to;
    return Array.from({ length: parts }, (_, part) => ({
      x: lerp(from.x, to.x, (part + 1) / parts),
      y: lerp(from.y, to.y, (part + 1) / parts),
    }));
  });
}

/** The outline of a pen line through the points. It swells and thins by place, so two that meet are equally wide. */
export function inkLine(points: Point[], width: number, isTapered: boolean): Point[] {
  let length = 0;
  const alongs = points.map((point, index) => {
    length += distance(points[index - 1] ?? point, point);
    return length;
  });
  const discs = points.map(({ x, y }, index) => {
    const along = alongs[index] ?? 0;
    const ends = Math.min(0.55 + 0.45 * ramp(along, 0, width * 2), 0.3 + 0.7 * ramp(length - along, 0, width * 5));
    const swell = 1 + 0.36 * noiseAt(x / width / 6, y / width / 6, 7);
    return { x, y, radius: (width / 2) * swell * (isTapered && length > 0 ? ends : 1) };
  });
  return wound(outlineOf(discs, width / 9));
}
