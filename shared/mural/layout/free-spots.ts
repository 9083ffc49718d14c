import type { Work } from '../../work.ts';
import {
  type Box,
  boxAround,
  centreOf,
  clamp,
  compose,
  cornersOf,
  distance,
  grow,
  heightOf,
  type Matrix,
  norm,
  type Point,
  scaling,
  transformBox,
  translation,
  unionOf,
  widthOf,
} from '../geometry.ts';
import { isOnHide } from '../ground/hide.ts';
import { type Mural, SITE_REACH, type Site } from '../mural.ts';
import { CELL, type Occupancy, surveying } from './occupancy.ts';

/** A mark that wants a free spot by a site. */
export interface Wish {
  site: Site;
  /** Where its origin would best be, on the sheet. */
  point: Point;
  /** Its art's box, and the scale at which it would best be drawn. */
  box: Box;
  scale: number;
  /** One of many alike, such as a corpse. Those that share a point and a box fall into the same rows. */
  inRows: boolean;
  /** An earlier wish. This one shifts as far as that one had to, as a caption does with its picture. */
  follows?: Wish;
}

/** How far from its wish a mark may land, along either axis. */
const REACH = 450;
/** The least bare hide between a mark and its neighbours. */
const GAP = 3;
/** Neighbours in a row stand this far apart, so that no cell is counted for both. */
const ROW_GAP = GAP + CELL + 1;
/** A row takes this many on each side of the wish before the next row starts. */
const ROW_ARM = 1;
const SMALLEST = 0.45;
const SHARES = [1, 0.8, 0.6, SMALLEST];

/** Spots are whole steps from the wish; the least `cost` is the best. */
interface Lattice {
  stepX: number;
  stepY: number;
  cost(column: number, row: number): number;
}

const ANYWHERE: Lattice = { stepX: CELL, stepY: CELL, cost: norm };
const COARSE: Lattice = { stepX: 2 * CELL, stepY: 2 * CELL, cost: norm };

/** Short rows that fill downwards, and only then spread sideways or climb. */
function rowsOf(box: Box): Lattice {
  return {
    stepX: widthOf(box) + ROW_GAP,
    stepY: heightOf(box) + ROW_GAP,
    cost: (column, row) =>
      (row < 0 ? 12 - 2 * row : row) + 6 * Math.max(0, Math.abs(column) - ROW_ARM) + Math.abs(column + 0.1) / 10,
  };
}

function shifted(box: Box, x: number, y: number): Box {
  return { minX: box.minX + x, minY: box.minY + y, maxX: box.maxX + x, maxY: box.maxY + y };
}

function squareAround(point: Point, reach: number): Box {
  return grow(boxAround([point]), reach);
}

interface Search {
  scale: number;
  lattice: Lattice;
  /** The most that a spot may cover. */
  bearable: number;
  allows(box: Box): boolean;
}

/** The barest spot that is allowed, and of those the nearest. */
function bestSpot(
  occupancy: Occupancy,
  { point, box }: Wish,
  { scale, lattice, bearable, allows }: Search,
): Matrix | null {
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
      const cover = occupancy.coverOf(shifted(padded, x, y));
      if (cover > leastCover || (cover === leastCover && cost >= leastCost)) continue;
      if (!allows(shifted(wished, x, y))) continue;
      best = [scale, 0, 0, scale, point.x + x, point.y + y];
      leastCover = cover;
      leastCost = cost;
    }
  }
  return best;
}

/** The ways to look for a spot, best first. */
function searchesFor(mural: Mural, wish: Wish): Search[] {
  const others = [...mural.sites.values()].filter(({ id }) => id !== wish.site.id);
  const isOwn = (point: Point): boolean => others.every((other) => distance(point, wish.site) < distance(point, other));
  const onHide = (box: Box): boolean => isOnHide(mural.sheet, box);
  const atHome = (box: Box): boolean => cornersOf(box).every(isOwn) && onHide(box);
  // A site squeezed between its neighbours, or dragged off the hide, may have no ground of its own.
  const halfAtHome = (box: Box): boolean => isOwn(centreOf(box)) && onHide(box);

  const free = SHARES.flatMap((share) => {
    const scale = wish.scale * share;
    const lattices = wish.inRows ? [rowsOf(transformBox(scaling(scale), wish.box)), ANYWHERE] : [ANYWHERE];
    return lattices.map((lattice) => ({ scale, lattice, bearable: 0, allows: atHome }));
  });
  const barest = { scale: wish.scale * SMALLEST, lattice: COARSE, bearable: Infinity };
  return [...free, ...[atHome, halfAtHome, onHide].map((allows) => ({ ...barest, allows }))];
}

/** Drops the searches that fail: the ground only gets fuller, so they would fail for the next such wish too. */
function* placing(occupancy: Occupancy, wish: Wish, searches: Search[]): Work<Matrix> {
  for (; searches[0]; searches.shift()) {
    yield;
    const spot = bestSpot(occupancy, wish, searches[0]);
    if (spot) return spot;
  }
  return compose(translation(wish.point.x, wish.point.y), scaling(wish.scale * SMALLEST));
}

/**
 * Gives each wish, in turn, the free spot nearest to it: on the hide, nearer to its own site than to any other, and clear
 * of linework, of the locations' pictures and of the wishes before it. With no room it shrinks, then takes the barest spot.
 */
export function* layingOut<T extends Wish>(mural: Mural, wishes: readonly T[]): Work<{ wish: T; at: Matrix }[]> {
  if (wishes.length === 0) return [];
  const { minX, minY, maxX, maxY } = mural.sheet;
  const onSheet = ({ x, y }: Point): Point => ({ x: clamp(x, minX, maxX), y: clamp(y, minY, maxY) });
  const reaches = wishes.map(({ point, box, scale, follows }) => {
    const span = scale * Math.max(...Object.values(box).map(Math.abs));
    return squareAround(onSheet(point), (follows ? 2 : 1) * REACH + GAP + span);
  });
  const occupancy = yield* surveying(mural, boxAround(cornersOf(unionOf(reaches)).map(onSheet)));
  for (const site of mural.sites.values()) occupancy.claim(squareAround(site, SITE_REACH));
  const searchesLeft = new Map<string, Search[]>();
  const shifts = new Map<Wish | undefined, Point>();
  const placed: { wish: T; at: Matrix }[] = [];
  for (const wish of wishes) {
    const shift = shifts.get(wish.follows) ?? { x: 0, y: 0 };
    const point = onSheet({ x: wish.point.x + shift.x, y: wish.point.y + shift.y });
    const kind = JSON.stringify([wish.site, point, wish.box, wish.scale, wish.inRows]);
    const searches = searchesLeft.get(kind) ?? searchesFor(mural, wish);
    searchesLeft.set(kind, searches);
    const at = yield* placing(occupancy, { ...wish, point }, searches);
    shifts.set(wish, { x: at[4] - wish.point.x, y: at[5] - wish.point.y });
    occupancy.claim(transformBox(at, wish.box));
    placed.push({ wish, at });
  }
  return placed;
}
