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

/** Each octave is how often it changes across the tile, and its weight. */
function reliefs(name: string, size: number, cells: number, octaves: [number, number][]): (percent: number) => Relief {
  const width = cells + 1 + 2 * MARGIN;
  const field = lazy((): Field & { sorted: Float64Array } => {
    const values = new Float64Array(width * width).map((_, at) => {
      const [x, y] = [((at % width) - MARGIN) / cells, (Math.floor(at / width) - MARGIN) / cells];
      // Each octave is shifted, so that their rows do not fall together.
      return octaves.reduce(
        (sum, [count, weight]) => sum + weight * noiseAt(x * count + weight, y * count - weight, count, count),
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
  [13, 0.2],
  [31, 0.55],
  [47, 0.9],
  [71, 0.8],
]);

/** The broad hollows in which wet pigment settles. */
export const cloud = reliefs('cloud', CLOUD_SIZE, 112, [
  [4, 0.9],
  [7, 0.8],
  [17, 0.45],
  [37, 0.24],
  [71, 0.13],
]);
