// The drawn textures of a fill. Each is a tile of pen marks, in which whatever crosses one edge comes in at the other.
import { lazy } from '../../lazy.ts';
import { boxAround, overlaps, type Point } from '../geometry.ts';
import { ringsToPath } from '../path-data.ts';
import { type Scatter, scatter } from '../scatter.ts';
import { divided, inkLine } from '../sketch/ink.ts';
import { times } from '../sketch/paths.ts';
import { noiseAt } from './noise.ts';
import type { Relief } from './tooth.ts';

export const WEAVE_SIZE = 240;
const TILE = { minX: -1, minY: -1, maxX: WEAVE_SIZE + 1, maxY: WEAVE_SIZE + 1 };
const SHIFTS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x: x * WEAVE_SIZE, y: y * WEAVE_SIZE })));

function wavered({ x, y }: Point): Point {
  const by = (seed: number): number => 2.2 * noiseAt((x / WEAVE_SIZE) * 7, (y / WEAVE_SIZE) * 7, seed, 7);
  return { x: x + by(1), y: y + by(2) };
}

function penned(points: Point[], width: number): Point[] {
  return inkLine(divided(points, 9).map(wavered), width, true);
}

/** `mark` draws one cell, given its corner. Every other row is set half a cell along. */
function weave(id: string, columns: number, rows: number, mark: (at: Point, random: Scatter) => Point[][]): Relief {
  const d = lazy(() => {
    const random = scatter(columns * rows);
    const rings = times(columns * rows, (_, cell) => {
      const row = Math.floor(cell / columns);
      return mark(
        { x: (((cell % columns) + (row % 2) / 2) * WEAVE_SIZE) / columns, y: (row * WEAVE_SIZE) / rows },
        random,
      );
    }).flat();
    const copies = rings.flatMap((ring) => SHIFTS.map((by) => ring.map(({ x, y }) => ({ x: x + by.x, y: y + by.y }))));
    return ringsToPath(
      copies.filter((ring) => overlaps(boxAround(ring), TILE)),
      1,
    );
  });
  return { id: `weave-${id}`, d };
}

export const HATCHING = weave('hatching', 15, 2, ({ x, y }, random) => {
  const start = x + random(-1.3, 1.3);
  // The same for all of one diagonal, so that each line takes up where another left off.
  const along = 50 * noiseAt((x + y) / 16, 0, 3, 15);
  const at = (down: number): Point => ({ x: start - down + random(-0.8, 0.8), y: y + down });
  return [penned([at(along - 3), at(along + 60), at(along + random(116, 126))], random(2.8, 3.8))];
});

export const DOTS = weave('dots', 11, 12, ({ x, y }, random) => {
  const at = { x: x + random(-3, 3), y: y + random(-3, 3) };
  return [inkLine([at, { x: at.x + random(0.5, 2), y: at.y + random(-1.5, 1.5) }], random(5.6, 7.6), false)];
});

export const SCALES = weave('scales', 6, 10, ({ x, y }, random) => {
  const depth = random(22, 24.5);
  const arc = times(9, (share) => ({
    x: x - 20 * Math.cos(share * Math.PI),
    y: y + depth * Math.sin(share * Math.PI),
  }));
  const rib = [
    { x: x + random(-1, 1), y: y + 5 },
    { x: x + random(-1.5, 1.5), y: y + random(12, 16) },
  ];
  return [penned(arc, random(3, 3.8)), penned(rib, 2.8)];
});

export const BRICKS = weave('bricks', 5, 10, ({ x, y }, random) => {
  const joint = x + random(-6, 6);
  const bed = [
    { x: x - 4, y: y + random(-0.7, 0.7) },
    { x: x + random(48, 58), y: y + random(-0.7, 0.7) },
  ];
  const head = [
    { x: joint, y },
    { x: joint + random(-1.5, 1.5), y: y + 24 },
  ];
  const chip = [
    { x: joint + 9, y: y + 17 },
    { x: joint + random(18, 28), y: y + random(16, 18) },
  ];
  return [penned(bed, 3.2), penned(head, 3.4), ...(random(0, 1) < 0.25 ? [penned(chip, 2)] : [])];
});
