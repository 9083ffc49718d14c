import { visiting, type Work } from '../../work.ts';
import { boundsOf, contoursOf } from '../contours.ts';
import { type Box, clamp, heightOf, lerp, overlaps, type Point, widthOf } from '../geometry.ts';
import { kindOf, type Mark } from '../marks.ts';
import { type Mural, RULES_LAYER } from '../mural.ts';

/** The side of one cell, in sheet units. A cell that anything touches counts as covered. */
export const CELL = 4;

const INK = 1;
/** Where something must be covered, a line is the lesser loss than a picture or a word. */
const FIGURE = 16;
/** A larger stamp, such as the road, blocks only where it has ink. */
const LARGEST_FIGURE = 600;
const MARKS_AT_A_TIME = 20;

/** What is drawn on one part of the sheet. */
export interface Occupancy {
  /** 0 where a box is bare, and more the more it would cover. */
  coverOf(box: Box): number;
  /** Takes a whole box, as a stamp does. */
  claim(box: Box): void;
}

interface Grid {
  area: Box;
  columns: number;
  rows: number;
  cells: Uint8Array;
  /** Scratch: how the winding number changes on entering each cell. */
  turns: Int16Array;
}

function isObstacle(mark: Mark, mural: Mural): boolean {
  if (mark.show === 'hidden' || kindOf(mark).blocks(mark) === 'nothing') return false;
  // Story marks land on their layer even while it is hidden, and must not pile up there.
  return mark.layer === RULES_LAYER || !mural.layers.some(({ id, hidden }) => hidden && id === mark.layer);
}

function isFigure(mark: Mark, bounds: Box): boolean {
  const blocks = kindOf(mark).blocks(mark);
  return blocks === 'box' || (blocks === 'figure' && Math.max(widthOf(bounds), heightOf(bounds)) <= LARGEST_FIGURE);
}

/** The cells that a box touches; the far ends are exclusive. */
function cellsOf({ area, columns, rows }: Grid, box: Box): Box {
  return {
    minX: clamp(Math.floor((box.minX - area.minX) / CELL), 0, columns),
    minY: clamp(Math.floor((box.minY - area.minY) / CELL), 0, rows),
    maxX: clamp(Math.floor((box.maxX - area.minX) / CELL) + 1, 0, columns),
    maxY: clamp(Math.floor((box.maxY - area.minY) / CELL) + 1, 0, rows),
  };
}

function inkEdge({ area, columns, rows, cells, turns }: Grid, from: Point, to: Point): void {
  const [top, bottom] = from.y < to.y ? [from, to] : [to, from];
  const [x0, y0] = [(top.x - area.minX) / CELL, (top.y - area.minY) / CELL];
  const [x1, y1] = [(bottom.x - area.minX) / CELL, (bottom.y - area.minY) / CELL];
  for (let row = Math.max(0, Math.floor(y0)); row <= y1 && row < rows; row++) {
    const enter = row > y0 ? lerp(x0, x1, (row - y0) / (y1 - y0)) : x0;
    const leave = row + 1 < y1 ? lerp(x0, x1, (row + 1 - y0) / (y1 - y0)) : x1;
    const first = Math.max(0, Math.floor(Math.min(enter, leave)));
    const last = Math.min(columns - 1, Math.max(enter, leave));
    for (let column = first; column <= last; column++) cells[row * columns + column] = INK;
    if (row > y0 && first < columns) {
      const index = row * columns + clamp(Math.floor(enter), 0, columns - 1);
      turns[index] = (turns[index] ?? 0) + (top === from ? 1 : -1);
    }
  }
}

function inkRings(grid: Grid, rings: Point[][], bounds: Box): void {
  for (const ring of rings) {
    let from = ring.at(-1);
    for (const to of ring) {
      inkEdge(grid, from ?? to, to);
      from = to;
    }
  }
  const { minX, minY, maxX, maxY } = cellsOf(grid, bounds);
  for (let row = minY; row < maxY; row++) {
    const start = row * grid.columns;
    for (let index = start + minX, winding = 0; index < start + maxX; index++) {
      winding += grid.turns[index] ?? 0;
      grid.turns[index] = 0;
      if (winding !== 0) grid.cells[index] = INK;
    }
  }
}

/** Each entry is the sum of the cells above it and to its left, so any box is summed in four reads. */
function sumsOf({ columns, rows, cells }: Grid): Int32Array {
  const sums = new Int32Array((columns + 1) * (rows + 1));
  for (let row = 0; row < rows; row++) {
    for (let column = 0, run = 0; column < columns; column++) {
      run += cells[row * columns + column] ?? 0;
      const above = row * (columns + 1) + column + 1;
      sums[above + columns + 1] = (sums[above] ?? 0) + run;
    }
  }
  return sums;
}

/** Linework counts by its real shape, and stamps and words by their boxes. Washes, photos and what is hidden do not count. */
export function* surveying(mural: Mural, area: Box): Work<Occupancy> {
  const columns = Math.ceil(widthOf(area) / CELL);
  const rows = Math.ceil(heightOf(area) / CELL);
  const grid = { area, columns, rows, cells: new Uint8Array(columns * rows), turns: new Int16Array(columns * rows) };
  let sums: Int32Array | null = null;

  function claim(box: Box): void {
    const { minX, minY, maxX, maxY } = cellsOf(grid, box);
    for (let row = minY; row < maxY; row++) grid.cells.fill(FIGURE, row * columns + minX, row * columns + maxX);
    sums = null;
  }

  function coverOf(box: Box): number {
    sums ??= sumsOf(grid);
    const { minX, minY, maxX, maxY } = cellsOf(grid, box);
    const top = minY * (columns + 1);
    const bottom = maxY * (columns + 1);
    return (sums[bottom + maxX] ?? 0) - (sums[bottom + minX] ?? 0) - (sums[top + maxX] ?? 0) + (sums[top + minX] ?? 0);
  }

  const figures: Box[] = [];
  yield* visiting(mural.marks.values(), MARKS_AT_A_TIME, (mark) => {
    if (!isObstacle(mark, mural)) return;
    const bounds = boundsOf(mark, mural);
    if (!overlaps(bounds, area)) return;
    if (isFigure(mark, bounds)) figures.push(bounds);
    else inkRings(grid, contoursOf(mark, mural, CELL / 4), bounds);
  });
  figures.forEach(claim);
  return { coverOf, claim };
}
