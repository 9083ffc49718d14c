// Filling or clipping an outline costs as much as it has crossings, and a scribble has the square of its length in those.
// So one that crosses itself past all reason is laid on a grid and traced, at a cost in line with its length.
import { thinned } from './clip.ts';
import { type Box, boxAround, grow, heightOf, lerp, norm, type Point, widthOf } from './geometry.ts';
import { traceField } from './grain/trace.ts';

type Area = Point[][];

/** About ninety passes along one line, or nine hundred all over a patch. */
const MOST_CROSSINGS = 1_000_000;
/** An outline with fewer points cannot cross itself often enough to matter. */
const LEAST_POINTS = 1_000;
/** The cells of the grid that counts crossings, and of the one that is traced. */
const COUNTING_CELLS = 4_096;
const TRACING_CELLS = 400_000;
/** Each traced cell is probed this many times down and across, so that an edge can fall within it. */
const PROBES = 3;

interface Grid {
  box: Box;
  cell: number;
  width: number;
  height: number;
}

/** With a margin of two cells. A very thin box has fewer than `cells`. */
function gridOver(tight: Box, cells: number): Grid {
  const [across, down] = [widthOf(tight), heightOf(tight)];
  const cell = Math.max(Math.sqrt((across * down) / cells), Math.max(across, down) / Math.sqrt(cells) / 8) || 1;
  const box = grow(tight, cell * 2);
  return { box, cell, width: Math.ceil(widthOf(box) / cell), height: Math.ceil(heightOf(box) / cell) };
}

/** Visits each side, measured in steps of `unit` from the box's corner. */
function eachSide(
  area: Area,
  { minX, minY }: Box,
  unit: number,
  visit: (x0: number, y0: number, x1: number, y1: number) => void,
): void {
  for (const ring of area) {
    let from = ring.at(-1);
    for (const to of ring) {
      if (from) visit((from.x - minX) / unit, (from.y - minY) / unit, (to.x - minX) / unit, (to.y - minY) / unit);
      from = to;
    }
  }
}

/** Lines of length L, thrown at random on a square of side 1, cross about L² / π times. */
function crossingsOf(area: Area, { box, cell, width, height }: Grid): number {
  const lengths = new Float64Array(width * height);
  eachSide(area, box, cell, (x0, y0, x1, y1) => {
    const length = norm(x1 - x0, y1 - y0);
    const parts = Math.ceil(length);
    for (let part = 0.5; part < parts; part++) {
      const at = Math.floor(lerp(y0, y1, part / parts)) * width + Math.floor(lerp(x0, x1, part / parts));
      lengths[at] = (lengths[at] ?? 0) + length / parts;
    }
  });
  return lengths.reduce((sum, length) => sum + length * length, 0) / Math.PI;
}

/** How many of each cell's probes lie inside, by the nonzero rule. */
function coverOf(area: Area, { box, cell, width, height }: Grid): Uint8Array {
  const columns = width * PROBES;
  const turns = new Int32Array(columns * height * PROBES);
  eachSide(area, box, cell / PROBES, (x0, y0, x1, y1) => {
    const [slope, turn, end] = [(x1 - x0) / (y1 - y0), y1 > y0 ? 1 : -1, Math.max(y0, y1)];
    for (let row = Math.ceil(Math.min(y0, y1)); row < end; row++) {
      const at = row * columns + Math.ceil(x0 + (row - y0) * slope);
      turns[at] = (turns[at] ?? 0) + turn;
    }
  });
  const cover = new Uint8Array(width * height);
  for (let row = 0; row < height * PROBES; row++) {
    const start = Math.floor(row / PROBES) * width;
    for (let column = 0, winding = 0; column < columns; column++) {
      winding += turns[row * columns + column] ?? 0;
      const at = start + Math.floor(column / PROBES);
      if (winding !== 0) cover[at] = (cover[at] ?? 0) + 1;
    }
  }
  return cover;
}

function traced(area: Area, grid: Grid): Area {
  const { box, cell, width } = grid;
  // Where the middle probe of a cell lies.
  const middle = (PROBES - 1) / 2 / PROBES;
  const rings = thinned(traceField({ values: coverOf(area, grid), width }, PROBES ** 2 / 2), 0.2);
  return rings
    .filter((ring) => ring.length > 2)
    .map((ring) => ring.map(({ x, y }) => ({ x: box.minX + (x + middle) * cell, y: box.minY + (y + middle) * cell })));
}

/** The very same rings, unless they are a hopeless tangle. Then it is what they cover, to a 600th of its size. */
export function untangled(area: Area): Area {
  if (area.reduce((sum, ring) => sum + ring.length, 0) < LEAST_POINTS) return area;
  const box = boxAround(area.flat());
  const isTangled = crossingsOf(area, gridOver(box, COUNTING_CELLS)) > MOST_CROSSINGS;
  return isTangled ? traced(area, gridOver(box, TRACING_CELLS)) : area;
}
