// The one description of paint. A mark or a ground is a list of coats, and the canvas and SVG only draw those.
import type { Art, Shape } from './art.ts';
import { isIdentity, type Matrix, type Point, scaleOf, transformRings } from './geometry.ts';
import { transformPath } from './path-data.ts';

/** Closed rings, filled by the nonzero rule. */
export interface Rings extends Omit<Shape, 'd' | 'evenOdd'> {
  rings: Point[][];
  /** Of the line that they outline. A hairline is written with more decimals. */
  width?: number | undefined;
}

/** Round stains of one colour, each fading by STAIN_FADE from its middle. */
export interface Stains {
  spots: (Point & { radius: number })[];
  color: string;
  opacity: number;
}

export const STAIN_FADE: [offset: number, share: number][] = [
  [0, 1],
  [0.3, 0.8],
  [0.7, 0.2],
  [1, 0],
];

/** In painting order. One without a colour of its own takes its mark's. */
export type Coat = Shape | Rings | Stains | { photo: Art };

/** The coat where `at` puts it. Only paths can be moved. */
export function transformCoat(coat: Coat, at: Matrix): Coat {
  if ('d' in coat) return { ...coat, d: transformPath(coat.d, at) };
  if (!('rings' in coat) || isIdentity(at)) return coat;
  return { ...coat, rings: transformRings(at, coat.rings), width: coat.width && coat.width * scaleOf(at) };
}
