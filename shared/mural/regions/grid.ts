// Lines laid on a grid of square cells. It needs no canvas, so every browser finds the same regions.
import { type Box, clamp, heightOf, lerp, norm, type Point, widthOf } from '../geometry.ts';
import type { Circle } from '../ink/disc.ts';
import type { ArtHolder } from '../marks/kind.ts';
import type { Mark } from '../marks.ts';
import { type Solid, wallOf } from './walls.ts';

/** In cells. Any thinner, and paint could slip between two cells that meet at their corners. */
const LEAST_RADIUS = 0.72;

/** A straight stretch of a mark's spine, in cells, or all of a mark that has none. */
interface Piece {
  mark: Mark;
  ends?: [Point, Point];
}

/** Cell (0, 0) has its middle at the box's top left corner. */
export interface Grid {
  box: Box;
  /** A cell's side, in sheet units. */
  cell: number;
  width: number;
  height: number;
  /** By row: 0 where there is no ink, or else one more than the index of the nearest piece. */
  ink: Int32Array;
  /** The square of the distance to that piece's middle. */
  nearness: Float32Array;
  pieces: Piece[];
}

export function toCells({ box, cell }: Grid, { x, y }: Point): Point {
  return { x: (x - box.minX) / cell, y: (y - box.minY) / cell };
}

export function fromCells({ box, cell }: Grid, { x, y }: Point): Point {
  return { x: box.minX + x * cell, y: box.minY + y * cell };
}

/** Inks, for the latest piece, what a disc sweeps. It goes in short stretches, or a slanting line's box would be huge. */
function sweep({ width, height, ink, nearness, pieces }: Grid, a: Circle, b: Circle): void {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const squared = dx * dx + dy * dy || 1;
  const reach = Math.max(a.radius, b.radius);
  const parts = Math.ceil(norm(dx, dy) / Math.max(8, reach * 2)) || 1;
  const [reachX, reachY] = [reach + Math.abs(dx) / parts / 2, reach + Math.abs(dy) / parts / 2];
  for (let part = 0.5; part < parts; part++) {
    const middleX = a.x + (dx * part) / parts;
    const middleY = a.y + (dy * part) / parts;
    const right = Math.min(width - 1, middleX + reachX);
    const bottom = Math.min(height - 1, middleY + reachY);
    for (let y = Math.max(0, Math.ceil(middleY - reachY)); y <= bottom; y++) {
      for (let x = Math.max(0, Math.ceil(middleX - reachX)); x <= right; x++) {
        const share = clamp(((x - a.x) * dx + (y - a.y) * dy) / squared, 0, 1);
        const away = (x - a.x - dx * share) ** 2 + (y - a.y - dy * share) ** 2;
        const at = y * width + x;
        if (away > lerp(a.radius, b.radius, share) ** 2 || (ink[at] && away >= (nearness[at] ?? 0))) continue;
        ink[at] = pieces.length;
        nearness[at] = away;
      }
    }
  }
}

/** Inks an area for the latest piece, a row at a time, and its edge too, so that a hairline holds. */
function cover(grid: Grid, { rings, evenOdd }: Solid): void {
  const { width, height, ink, pieces } = grid;
  // Twice a crossing's column, and one more if the side runs downwards.
  const rows: number[][] = [];
  for (const ring of rings) {
    const corners = ring.map((point) => ({ ...toCells(grid, point), radius: LEAST_RADIUS }));
    corners.forEach((to, index) => {
      const from = corners.at(index - 1) ?? to;
      sweep(grid, from, to);
      const end = Math.min(height, Math.max(from.y, to.y));
      for (let y = Math.max(0, Math.ceil(Math.min(from.y, to.y))); y < end; y++) {
        const x = clamp(Math.ceil(lerp(from.x, to.x, (y - from.y) / (to.y - from.y))), 0, width);
        rows[y] ??= [];
        rows[y]?.push(x * 2 + Number(to.y > from.y));
      }
    });
  }
  rows.forEach((crossings, y) => {
    let [winding, from] = [0, 0];
    for (const crossing of crossings.sort((a, b) => a - b)) {
      const x = crossing >> 1;
      if (evenOdd ? winding % 2 : winding) ink.fill(pieces.length, y * width + from, y * width + x);
      winding += crossing & 1 ? 1 : -1;
      from = x;
    }
  });
}

export function gridOf(box: Box, cell: number, lines: Mark[], mural: ArtHolder): Grid {
  const [width, height] = [Math.ceil(widthOf(box) / cell) + 1, Math.ceil(heightOf(box) / cell) + 1];
  const [ink, nearness] = [new Int32Array(width * height), new Float32Array(width * height)];
  const grid: Grid = { box, cell, width, height, ink, nearness, pieces: [] };
  for (const mark of lines) {
    const { spine, solids } = wallOf(mark, mural);
    const discs = spine.map((disc) => ({ ...toCells(grid, disc), radius: Math.max(LEAST_RADIUS, disc.radius / cell) }));
    discs.forEach((to, index) => {
      const from = discs[index - 1] ?? to;
      grid.pieces.push({ mark, ends: [from, to] });
      sweep(grid, from, to);
    });
    if (solids.length > 0) grid.pieces.push({ mark });
    for (const solid of solids) cover(grid, solid);
  }
  return grid;
}
