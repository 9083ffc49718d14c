// The region that lines enclose round a point, as an area that ends beneath them.
import { sizeOf, thinned, unite } from '../clip.ts';
import {
  type Box,
  boxAround,
  distance,
  encloses,
  grow,
  heightOf,
  nearestOn,
  type Point,
  widthOf,
} from '../geometry.ts';
import { traceField } from '../grain/trace.ts';
import type { Mark } from '../marks.ts';
import type { Mural } from '../mural.ts';
import { fromCells, type Grid, gridOf, toCells } from './grid.ts';
import { type Rooms, roomsOf, suiteOf } from './rooms.ts';

/** A survey is about this many cells square. The first is finer than the screen, and each next one covers more. */
const CELLS = 420;
const FINEST = 0.75;
const WIDENING = 2.5;
/** In screen pixels. Cells larger than this close gaps by themselves. */
const COARSE = 4;
/** In cells: how far an edge is drawn to the middle of its line, and the area of a hole that is only a speck. */
const PULL = 1.5;
const SPECK = 12;
/** A shape may run this far off the sheet and still be closed. */
const OVERHANG = 100;

export interface Region {
  area: Point[][];
  /** The marks that bound it or lie in it. */
  lines: Mark[];
}

export interface Sight {
  /** The marks that hold paint back within a box. */
  linesIn(box: Box): Mark[];
  /** A screen pixel's side, in sheet units. */
  pixel: number;
  /** The widest gap that is closed, in screen pixels. */
  gap: number;
}

interface Survey {
  grid: Grid;
  rooms: Rooms;
  /** By the room that was asked about. */
  regions: Map<number, Region | null>;
}

/** Takes the grid's steps out of a ring. Across a gap it keeps no point, and so runs straight from line to line. */
function fitted(grid: Grid, ring: Point[]): Point[] {
  const inkAt = (x: number, y: number): number => grid.ink[y * grid.width + x] ?? 0;
  return ring.flatMap(({ x, y }, index) => {
    const piece = grid.pieces[(inkAt(Math.floor(x), Math.floor(y)) || inkAt(Math.ceil(x), Math.ceil(y))) - 1];
    if (!piece) return [];
    const [before = { x, y }, after = { x, y }] = [ring.at(index - 1), ring[(index + 1) % ring.length]];
    const smooth = { x: (before.x + 2 * x + after.x) / 4, y: (before.y + 2 * y + after.y) / 4 };
    const middle = piece.ends ? nearestOn(smooth, ...piece.ends) : smooth;
    return fromCells(grid, distance(middle, smooth) < PULL ? middle : smooth);
  });
}

function regionOf({ grid, rooms: { cells } }: Survey, suite: Set<number>): Region | null {
  const { width, ink, pieces, cell } = grid;
  const values = new Uint8Array(cells.length);
  for (const room of suite) values[room] = 1;
  const lines = new Set<Mark>();
  let [first, last] = [cells.length, 0];
  for (let at = 0; at < cells.length; at++) {
    if (!values[cells[at] ?? 0]) continue;
    values[at] = 1;
    first = Math.min(first, at);
    last = at;
    const piece = ink[at] && pieces[(ink[at] ?? 0) - 1];
    if (piece) lines.add(piece.mark);
  }
  const top = Math.max(0, Math.floor(first / width) - 1);
  const rows = values.subarray(top * width, (Math.floor(last / width) + 2) * width);
  const traced = traceField({ values: rows, width }, 0.5).map((ring) => ring.map(({ x, y }) => ({ x, y: y + top })));
  const rings = traced.filter((ring) => traced.length === 1 || sizeOf([ring]) > SPECK);
  const area = thinned(unite(rings.map((ring) => fitted(grid, ring))), cell / 6).filter((ring) => ring.length > 2);
  return area.length > 0 ? { area, lines: [...lines] } : null;
}

function regionIn(survey: Survey, point: Point): Region | null {
  const { grid, rooms, regions } = survey;
  const { x, y } = toCells(grid, point);
  const room = rooms.cells[Math.round(y) * grid.width + Math.round(x)] ?? 0;
  if (!regions.has(room)) {
    const suite = suiteOf(rooms, room);
    regions.set(room, suite && regionOf(survey, suite));
  }
  return regions.get(room) ?? null;
}

/** Gives the region at a point, or null where it is open. It remembers what it has seen, so make one for each gesture. */
export function regionFinder(mural: Mural, { linesIn, pixel, gap }: Sight): (point: Point) => Region | null {
  const whole = grow(mural.sheet, OVERHANG);
  const coarsest = Math.sqrt(widthOf(whole) * heightOf(whole)) / CELLS;
  const surveys = new Map<string, Survey>();

  function survey(box: Box, cell: number): Survey {
    const key = `${box.minX} ${box.minY} ${cell}`;
    const known = surveys.get(key);
    if (known) return known;
    const grid = gridOf(box, cell, linesIn(box), mural);
    const made = { grid, rooms: roomsOf(grid, (gap * pixel) / cell), regions: new Map() };
    surveys.set(key, made);
    return made;
  }

  /** Points near each other share one. */
  function boxAt({ x, y }: Point, cell: number): Box {
    const step = (cell * CELLS) / 3;
    return grow(boxAround([{ x: Math.round(x / step) * step, y: Math.round(y / step) * step }]), step * 1.5);
  }

  return (point) => {
    if (!encloses(whole, boxAround([point]))) return null;
    let seen = boxAround([point]);
    for (let cell = FINEST * pixel; ; cell *= WIDENING) {
      const isLast = cell > coarsest * 0.8;
      const box = isLast ? whole : boxAt(point, cell);
      const region = regionIn(survey(box, isLast ? coarsest : cell), point);
      // A finer survey saw all of this region, and found it open.
      if (region && cell > COARSE * pixel && encloses(seen, boxAround(region.area.flat()))) return null;
      if (region || isLast) return region;
      seen = box;
    }
  };
}
