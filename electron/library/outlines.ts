import { createHash } from 'node:crypto';
import svgpath from 'svgpath';
import { ART_SIZE, type Art, type Shape } from '../../shared/mural/art.ts';
import { type Box, boxAround, centreOf, heightOf, norm, type Point, widthOf } from '../../shared/mural/geometry.ts';

const DECIMALS = 2;

export function isPathData(d: string): boolean {
  return !svgpath(d).err;
}

/** Each subpath as points, with `steps` of them to a curve. */
export function flatten(d: string, steps = 16): Point[][] {
  const lines: Point[][] = [];
  svgpath(d)
    .abs()
    .unarc()
    .unshort()
    .iterate((segment, _index, x, y) => {
      const line = lines.at(-1) ?? [];
      if (segment[0] === 'M') lines.push([{ x: segment[1], y: segment[2] }]);
      else if (segment[0] === 'L') line.push({ x: segment[1], y: segment[2] });
      else if (segment[0] === 'H') line.push({ x: segment[1], y });
      else if (segment[0] === 'V') line.push({ x, y: segment[1] });
      else if (segment[0] === 'Q') {
        const [, cx, cy, ex, ey] = segment;
        for (let step = 1; step <= steps; step++) {
          line.push({ x: quadratic(x, cx, ex, step / steps), y: quadratic(y, cy, ey, step / steps) });
        }
      } else if (segment[0] === 'C') {
        const [, ax, ay, bx, by, ex, ey] = segment;
        for (let step = 1; step <= steps; step++) {
          line.push({ x: cubic(x, ax, bx, ex, step / steps), y: cubic(y, ay, by, ey, step / steps) });
        }
      }
    });
  return lines.filter((line) => line.length > 1);
}

function quadratic(a: number, b: number, c: number, t: number): number {
  return (1 - t) * ((1 - t) * a + 2 * t * b) + t * t * c;
}

function cubic(a: number, b: number, c: number, d: number, t: number): number {
  return (1 - t) * quadratic(a, b, c, t) + t * quadratic(b, c, d, t);
}

/** Null where the shapes draw nothing. */
export function boundsOf(shapes: Shape[]): Box | null {
  const box = boxAround(shapes.flatMap(({ d }) => flatten(d, 8).flat()));
  const diagonal = norm(widthOf(box), heightOf(box));
  return Number.isFinite(diagonal) && diagonal > 1e-6 ? box : null;
}

/** Relative path data. Rounding carries its error forward, so a long path does not drift. */
export function compact(path: ReturnType<typeof svgpath>, decimals: number): string {
  return path
    .rel()
    .round(decimals)
    .toString()
    .replace(/(?<!\d)0\./g, '.');
}

export function artOf(content: Omit<Art, 'id'>): Art {
  return { id: createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 20), ...content };
}

/** Centres `frame` on the origin and scales its longer side to ART_SIZE. */
export function stampArt(shapes: Shape[], frame: Box, credit?: Art['credit']): Art {
  const centre = centreOf(frame);
  const scale = ART_SIZE / Math.max(widthOf(frame), heightOf(frame));
  const half = (side: number): number => Number(((side * scale) / 2).toFixed(DECIMALS));
  const [maxX, maxY] = [half(widthOf(frame)), half(heightOf(frame))];
  return artOf({
    box: { minX: 0 - maxX, minY: 0 - maxY, maxX, maxY },
    shapes: shapes.map((shape) => ({
      ...shape,
      d: compact(svgpath(shape.d).translate(-centre.x, -centre.y).scale(scale), DECIMALS),
    })),
    ...(credit && { credit }),
  });
}

/** For the library's own shapes, which are never blank. */
export function fittedArt(shapes: Shape[], credit?: Art['credit']): Art {
  const frame = boundsOf(shapes);
  if (!frame) throw new Error('A symbol of the library is blank');
  return stampArt(shapes, frame, credit);
}
