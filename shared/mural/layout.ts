import {
  type Box,
  boxAround,
  centreOf,
  clamp,
  cornersOf,
  distance,
  grow,
  heightOf,
  type Matrix,
  norm,
  type Point,
  transformBox,
  unionOf,
  widthOf,
} from './geometry.ts';
import { isOnHide } from './hide.ts';
import { CELL, type Ground, groundOf } from './layout-ground.ts';
import { type Mural, SITE_REACH, type Site } from './mural.ts';

/** A mark that wants a free spot by a site. */
export interface Wish {
  site: Site;
  /** Where its origin would best be, on the sheet. */
  point: Point;
  /** Its art's box, and the scale at which it would best be drawn. */
  box: Box;
  scale: number;
  /** One of many alike, such as a corpse. */
  inRows: boolean;
}

/** How far from its wish a mark may land, along either axis. */
const REACH = 600;
/** The least bare hide between a mark and its neighbours. */
const GAP = 3;
/** Neighbours in a row stand this far apart, so that no cell is counted for both. */
const ROW_GAP = GAP + CELL + 1;
/** A row takes this many on each side of the wish before the next row starts. */
const ROW_ARM = 1;
const SHRINKING = [1, 0.8, 0.6];
const SMALLEST = 0.45;

/** Spots are whole steps from the wish; the least `cost` is the best. */
interface Lattice {
  stepX: number;
  stepY: number;
  cost(column: number, row: number): number;
}

const ANYWHERE: Lattice = { stepX: CELL, stepY: CELL, cost: norm };

/** Short rows that fill downwards, and only then spread sideways or climb. */
function rowsOf(box: Box): Lattice {
  return {
    stepX: widthOf(box) + ROW_GAP,
    stepY: heightOf(box) + ROW_GAP,
    cost: (column, row) =>
      (row < 0 ? -4 * row : row) + 6 * Math.max(0, Math.abs(column) - ROW_ARM) + Math.abs(column + 0.1) / 10,
  };
}

function shifted(box: Box, x: number, y: number): Box {
  return { minX: box.minX + x, minY: box.minY + y, maxX: box.maxX + x, maxY: box.maxY + y };
}

function squareAround(point: Point, reach: number): Box {
  return grow(boxAround([point]), reach);
}

interface Search {
  ground: Ground;
  lattice: Lattice;
  /** The most that a spot may cover. */
  bearable: number;
  allows(box: Box): boolean;
}

/** The barest spot that is allowed, and of those the nearest. */
function bestSpot({ point, box }: Wish, scale: number, { ground, lattice, bearable, allows }: Search): Matrix | null {
  const wished = transformBox([scale, 0, 0, scale, point.x, point.y], box);
  const padded = grow(wished, GAP);
  const columns = Math.floor(REACH / lattice.stepX);
  const rows = Math.floor(REACH / lattice.stepY);
  let best: Matrix | null = null;
  let leastCover = bearable;
  let leastCost = Infinity;
  // Rows are tried from the wish outwards, so that an early find rules out most of the rest cheaply.
  for (let row = 0; row >= -rows; row = row < 0 ? -row : -row - 1) {
    for (let column = -columns; column <= columns; column++) {
      const cost = lattice.cost(column, row);
      if (leastCover === 0 && cost >= leastCost) continue;
      const x = column * lattice.stepX;
      const y = row * lattice.stepY;
      const cover = ground.coverOf(shifted(padded, x, y));
      if (cover > leastCover || (cover === leastCover && cost >= leastCost)) continue;
      if (!allows(shifted(wished, x, y))) continue;
      best = [scale, 0, 0, scale, point.x + x, point.y + y];
      leastCover = cover;
      leastCost = cost;
    }
  }
  return best;
}

function place(mural: Mural, ground: Ground, wish: Wish): Matrix {
  const others = [...mural.sites.values()].filter(({ id }) => id !== wish.site.id);
  const isOwn = (point: Point): boolean => others.every((other) => distance(point, wish.site) < distance(point, other));
  const onHide = (box: Box): boolean => isOnHide(mural.sheet, box);
  const atHome = (box: Box): boolean => cornersOf(box).every(isOwn) && onHide(box);

  for (const share of [...SHRINKING, SMALLEST]) {
    const scale = wish.scale * share;
    const rows = wish.inRows ? [rowsOf(transformBox([scale, 0, 0, scale, 0, 0], wish.box))] : [];
    for (const lattice of [...rows, ANYWHERE]) {
      const spot = bestSpot(wish, scale, { ground, lattice, bearable: 0, allows: atHome });
      if (spot) return spot;
    }
  }
  // A site squeezed between its neighbours, or dragged off the hide, may have no ground of its own.
  const scale = wish.scale * SMALLEST;
  for (const allows of [atHome, (box: Box) => isOwn(centreOf(box)) && onHide(box), onHide]) {
    const spot = bestSpot(wish, scale, { ground, lattice: ANYWHERE, bearable: Infinity, allows });
    if (spot) return spot;
  }
  return [scale, 0, 0, scale, wish.point.x, wish.point.y];
}

/**
 * Gives each wish, in turn, the free spot nearest to it: on the hide, nearer to its own site than to any other, and clear
 * of linework, of the locations' pictures and of the wishes before it. With no room it shrinks, then takes the barest spot.
 */
export function layOut<T extends Wish>(mural: Mural, wishes: readonly T[]): { wish: T; at: Matrix }[] {
  if (wishes.length === 0) return [];
  const { minX, minY, maxX, maxY } = mural.sheet;
  const onSheet = ({ x, y }: Point): Point => ({ x: clamp(x, minX, maxX), y: clamp(y, minY, maxY) });
  const reaches = wishes.map(({ point, box, scale }) => {
    const span = scale * Math.max(...Object.values(box).map(Math.abs));
    return squareAround(onSheet(point), REACH + GAP + span);
  });
  const ground = groundOf(mural, boxAround(cornersOf(unionOf(reaches)).map(onSheet)));
  for (const site of mural.sites.values()) ground.claim(squareAround(site, SITE_REACH));
  return wishes.map((wish) => {
    const at = place(mural, ground, { ...wish, point: onSheet(wish.point) });
    ground.claim(transformBox(at, wish.box));
    return { wish, at };
  });
}
