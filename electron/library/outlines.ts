import { createHash } from 'node:crypto';
import svgpath from 'svgpath';
import { ART_SIZE, type Art, type Shape } from '../../shared/mural/art.ts';
import { type Box, boxAround, centreOf, heightOf, norm, widthOf } from '../../shared/mural/geometry.ts';
import { pathToRings } from '../../shared/mural/path-data.ts';

const DECIMALS = 2;
const BOUNDS_SIDE = 3;

export function isPathData(d: string): boolean {
  return !svgpath(d).err;
}

/** Null where the shapes draw nothing. */
export function boundsOf(shapes: Shape[]): Box | null {
  const box = boxAround(shapes.flatMap(({ d }) => pathToRings(d, BOUNDS_SIDE).flat()));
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

/** For shapes that are drawn at their final size, about an origin that matters. */
export function drawnArt(shapes: Shape[]): Art {
  const box = boundsOf(shapes);
  if (!box) throw new Error('A drawing of the rules is blank');
  return artOf({ box, shapes });
}
