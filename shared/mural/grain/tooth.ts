import { lazy } from '../../lazy.ts';
import { ringsToPath } from '../path-data.ts';
import { noiseAt } from './noise.ts';
import { type Field, traceField } from './trace.ts';

/** One shape in a grain's tile. Grains share them, so an SVG writes each once. */
export interface Relief {
  id: string;
  d(): string;
}

/** Samples past the tile on each side, so that a ring which crosses its edge is closed out of sight. */
const MARGIN = 2;

interface Octave {
  /** How often it changes across the tile. */
  count: number;
  weight: number;
}

function reliefs(name: string, size: number, cells: number, octaves: Octave[]): (percent: number) => Relief {
  const width = cells + 1 + 2 * MARGIN;
  const field = lazy((): Field & { sorted: Float64Array } => {
    const values = new Float64Array(width * width).map((_, at) => {
      const x = ((at % width) - MARGIN) / cells;
      const y = (Math.floor(at / width) - MARGIN) / cells;
      // Each octave is shifted, so that their rows do not fall together.
      return octaves.reduce(
        (sum, { count, weight }) => sum + weight * noiseAt(x * count + weight, y * count - weight, count, count),
        0,
      );
    });
    return { values, width, sorted: values.toSorted() };
  });
  const toTile = (cell: number): number => ((cell - MARGIN) * size) / cells;
  return (percent) => ({
    id: `${name}-${percent}`,
    d: lazy(() => {
      const level = field().sorted[Math.floor((1 - percent / 100) * width * width)] ?? 0;
      const rings = traceField(field(), level).map((ring) => ring.map(({ x, y }) => ({ x: toTile(x), y: toTile(y) })));
      return ringsToPath(rings, size > 256 ? 0 : 1);
    }),
  });
}

export const TOOTH_SIZE = 128;
export const CLOUD_SIZE = 760;

/** The highest so many percent of the sheet's surface, which catch dry pigment first. */
export const tooth = reliefs('tooth', TOOTH_SIZE, 128, [
  { count: 13, weight: 0.2 },
  { count: 31, weight: 0.55 },
  { count: 47, weight: 0.9 },
  { count: 71, weight: 0.8 },
]);

/** The broad hollows in which wet pigment settles. */
export const cloud = reliefs('cloud', CLOUD_SIZE, 112, [
  { count: 4, weight: 0.9 },
  { count: 7, weight: 0.8 },
  { count: 17, weight: 0.45 },
  { count: 37, weight: 0.24 },
  { count: 71, weight: 0.13 },
]);
