// Parts a grid into rooms, at its lines and at every neck that is narrow enough to be a gap in one.
import type { Grid } from './grid.ts';

/** Distances are whole numbers: this much to the next cell, and this much to the one across its corner. */
const [STRAIGHT, SLANT] = [5, 7];
/** A place must be this much roomier than its neck to be a room. Less is only the grid's roughness. */
const LEAST_ROOM = 6;

/** How many cells long the border between two rooms is: all of it, and the part that no ink covers. */
interface Border {
  length: number;
  bare: number;
}

export interface Rooms {
  /** Each cell's room. Ink belongs to the room that is nearest. */
  cells: Int32Array;
  borders: Map<number, Map<number, Border>>;
  /** Those that run off the grid. */
  open: Set<number>;
}

/** Each cell's distance from the ink, up to `most`; within the ink, its distance from the bare ground, as a negative. */
function clearances({ width, height, ink }: Grid, most: number): Int16Array {
  const away = new Int16Array(ink.length);
  for (let at = 0; at < ink.length; at++) away[at] = ink[at] ? -STRAIGHT * (width + height) : most;
  const relax = (at: number, from: number, step: number): void => {
    const own = away[at] ?? 0;
    const other = away[from] ?? 0;
    away[at] = own > 0 ? Math.min(own, Math.max(0, other) + step) : Math.max(own, Math.min(0, other) - step);
  };
  for (const way of [1, -1]) {
    const first = way > 0 ? 0 : ink.length - 1;
    for (let row = 0, at = first; row < height; row++) {
      for (let column = 0; column < width; column++, at += way) {
        if (column > 0) relax(at, at - way, STRAIGHT);
        if (row === 0) continue;
        relax(at, at - way * width, STRAIGHT);
        if (column > 0) relax(at, at - way * (width + 1), SLANT);
        if (column < width - 1) relax(at, at - way * (width - 1), SLANT);
      }
    }
  }
  return away;
}

/** The cells, from the roomiest to the deepest in ink. */
function roomiestFirst(away: Int16Array, most: number): Int32Array {
  const starts = new Int32Array(2 ** 16);
  for (let at = 0; at < away.length; at++) {
    const next = most - (away[at] ?? 0) + 1;
    starts[next] = (starts[next] ?? 0) + 1;
  }
  for (let rank = 1; rank < starts.length; rank++) starts[rank] = (starts[rank] ?? 0) + (starts[rank - 1] ?? 0);
  const order = new Int32Array(away.length);
  for (let at = 0; at < away.length; at++) {
    const rank = most - (away[at] ?? 0);
    const place = starts[rank] ?? 0;
    order[place] = at;
    starts[rank] = place + 1;
  }
  return order;
}

/**
 * A watershed. Rooms grow from their middles, into their corners and on under the ink, and two that meet in a neck
 * stay apart. A room is named by its first cell, which is its roomiest.
 */
function flood({ width }: Grid, away: Int16Array, most: number): Int32Array {
  const parents = new Int32Array(away.length).fill(-1);
  const rootOf = (cell: number): number => {
    let root = cell;
    while (parents[root] !== root) root = parents[root] ?? root;
    parents[cell] = root;
    return root;
  };
  const order = roomiestFirst(away, most);
  for (let index = 0; index < order.length; index++) {
    const at = order[index] ?? 0;
    const level = away[at] ?? 0;
    const column = at % width;
    let room = at;
    let steepest = -1;
    for (let down = -width; down <= width; down += width) {
      if (at + down < 0 || at + down >= away.length) continue;
      for (let across = column > 0 ? -1 : 0; across <= (column < width - 1 ? 1 : 0); across++) {
        const next = at + down + across;
        if ((parents[next] ?? -1) < 0) continue;
        const other = rootOf(next);
        const slope = ((away[next] ?? 0) - level) * (down && across ? STRAIGHT : SLANT);
        const isOneRoom = level > 0 && room !== at && Math.min(away[room] ?? 0, away[other] ?? 0) < level + LEAST_ROOM;
        if (isOneRoom) {
          const roomier = (away[other] ?? 0) > (away[room] ?? 0) ? other : room;
          parents[room] = parents[other] = roomier;
          room = roomier;
        } else if (slope > steepest) room = other;
        steepest = Math.max(steepest, slope);
      }
    }
    parents[at] = room;
  }
  for (let at = 0; at < parents.length; at++) rootOf(at);
  return parents;
}

/** `gap` is the widest neck that parts two rooms, in cells. */
export function roomsOf(grid: Grid, gap: number): Rooms {
  const { width, height, ink } = grid;
  const most = Math.round(((gap + 1) / 2) * STRAIGHT * 1.04) + LEAST_ROOM;
  const cells = flood(grid, clearances(grid, most), most);
  const rooms: Rooms = { cells, borders: new Map(), open: new Set() };
  const count = (from: number, to: number): void => {
    const [room = 0, other = 0] = [cells[from], cells[to]];
    const borders = rooms.borders.get(room) ?? new Map<number, Border>();
    const { length, bare } = borders.get(other) ?? { length: 0, bare: 0 };
    borders.set(other, { length: length + 1, bare: bare + Number(!ink[from] && !ink[to]) });
    rooms.borders.set(room, borders);
  };
  const meet = (a: number, b: number): void => {
    if (cells[a] === cells[b]) return;
    count(a, b);
    count(b, a);
  };
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (x > 0) meet(at, at - 1);
      if (y > 0) meet(at, at - width);
      const isOnRim = x === 0 || y === 0 || x === width - 1 || y === height - 1;
      if (isOnRim && !ink[at]) rooms.open.add(cells[at] ?? 0);
    }
  }
  return rooms;
}

/** A border that is barer than this is a passage, as between a window and a wall, and not a line with a gap in it. */
const PASSAGE = 0.36;

/** A room and all that passages lead to, or null if they lead off the grid. */
export function suiteOf({ borders, open }: Rooms, first: number): Set<number> | null {
  const suite = new Set<number>();
  const around = new Map<number, Border>();
  for (let room: number | undefined = first; room !== undefined; ) {
    if (open.has(room)) return null;
    suite.add(room);
    around.delete(room);
    for (const [other, { length, bare }] of borders.get(room) ?? []) {
      const known = around.get(other) ?? { length: 0, bare: 0 };
      if (!suite.has(other)) around.set(other, { length: known.length + length, bare: known.bare + bare });
    }
    room = undefined;
    let barest = PASSAGE;
    for (const [other, { length, bare }] of around) if (bare / length > barest) [room, barest] = [other, bare / length];
  }
  return suite;
}
