import { boundsOf } from '../../../shared/mural/contours.ts';
import { type Box, centreOf, distance, grow, overlaps, scaled, unionOf } from '../../../shared/mural/geometry.ts';
import { byDepth, type Mural } from '../../../shared/mural/mural.ts';
import { poolOf } from '../../../shared/mural/paint.ts';
import type { Touched } from '../../../shared/mural/yielding.ts';
import { type MuralModel, stackIn } from '../easel/model.ts';
import type { Context } from './canvas.ts';
import { cellsIn, invalidate, type Level, paintOver, paintTable, repaint, TILE, type Tile } from './tiles.ts';

const CAP_IN_BYTES = 64 * 2 ** 20;
const MOST_TILES = CAP_IN_BYTES / (TILE * TILE * 4);
const EVERYWHERE: Box = { minX: -Infinity, minY: -Infinity, maxX: Infinity, maxY: Infinity };
/** Beyond this many new marks, painting them in a budget is kinder than painting them at once. */
const MOST_PAINTED_OVER = 16;
/** So many changes leave little between them that is worth sparing. */
const MOST_AREAS = 200;

/** What the screen shows: device pixels to a sheet unit, and the window's place in those pixels. */
export interface Viewport {
  scale: number;
  pixels: Box;
}

/** Finished ink, cached. Levels of other zooms are stretched to stand in for tiles that are not painted yet. */
export interface TileCache {
  /** The newest is last. */
  levels: Level[];
}

function tilesOf({ levels }: TileCache): Tile[] {
  return levels.flatMap(({ tiles }) => [...tiles.values()]);
}

export function invalidateAreas(tileCache: TileCache, areas: Box[] = [EVERYWHERE]): void {
  const few = areas.length > MOST_AREAS ? [unionOf(areas)] : areas;
  for (const tile of tilesOf(tileCache)) for (const area of few) invalidate(tile, area);
}

function isFrontmost(model: MuralModel, mark: NonNullable<Touched['after']>): boolean {
  const { layers, topZ } = model.mural;
  if (layers.at(-1)?.id === mark.layer && mark.z >= topZ) return true;
  const above = stackIn(model, boundsOf(mark, model.mural)).findLast(({ marks }) => marks.length > 0);
  return above?.layer.id === mark.layer && above.marks.every((other) => other === mark || byDepth(other, mark) < 0);
}

export function noteEdit(tileCache: TileCache, model: MuralModel, touched: Touched[]): void {
  const { mural } = model;
  const isFewAdded = touched.length <= MOST_PAINTED_OVER && touched.every(({ before }) => !before);
  const areas: Box[] = [];
  for (const { before, after } of touched) {
    const layer = mural.layers.find(({ id }) => id === after?.layer);
    if (isFewAdded && after?.show === 'shown' && layer && !layer.hidden) {
      for (const tile of tilesOf(tileCache)) paintOver(tile, model, after, layer.opacity);
      if (layer.opacity === 1 && !poolOf(after) && isFrontmost(model, after)) continue;
    }
    for (const mark of [before, after]) if (mark) areas.push(boundsOf(mark, mural));
  }
  invalidateAreas(tileCache, areas);
}

function tilesIn(level: Level, pixels: Box): Tile[] {
  return cellsIn(pixels).map(({ key, box }) => {
    const tile = level.tiles.get(key) ?? {
      scale: level.scale,
      box,
      context: null,
      stale: box,
      job: null,
      isNew: false,
    };
    // Entering it anew keeps the map in order of last use.
    level.tiles.delete(key);
    level.tiles.set(key, tile);
    return tile;
  });
}

/** Once a level fills the window, only the widest view is still worth keeping beside it. */
function prune(tileCache: TileCache, level: Level, inUse: number): void {
  const widest = tileCache.levels.reduce((best, other) => (other.scale < best.scale ? other : best));
  tileCache.levels = widest === level ? [level] : [widest, level];
  let excess = tilesOf(tileCache).length - MOST_TILES;
  for (const each of tileCache.levels.toReversed()) {
    for (const key of each.tiles.keys()) {
      if (excess <= 0 || (each === level && each.tiles.size <= inUse)) break;
      each.tiles.delete(key);
      excess--;
    }
  }
}

/** Paints the window's stale tiles, from the middle outwards. Gives whether all of them are now true. */
export function repaintView(
  tileCache: TileCache,
  model: MuralModel,
  { scale, pixels }: Viewport,
  deadline: number,
): boolean {
  const level = tileCache.levels.find((each) => each.scale === scale) ?? { scale, tiles: new Map() };
  const others = tileCache.levels.filter((each) => each !== level);
  // Zooming on before a level is finished must not pile them up.
  tileCache.levels = [...others.slice(0, 2), ...others.slice(2).slice(-1), level];
  const middle = centreOf(pixels);
  const tiles = tilesIn(level, pixels);
  const stale = tiles.filter((tile) => tile.stale);
  stale.sort((a, b) => distance(centreOf(a.box), middle) - distance(centreOf(b.box), middle));
  for (const tile of stale) repaint(tile, model, deadline);
  if (stale.some((tile) => tile.stale)) return false;
  prune(tileCache, level, tiles.length);
  return true;
}

/** Spends idle time on what a pan or a zoom would show next. Gives whether that is all done. */
export function repaintAhead(
  tileCache: TileCache,
  model: MuralModel,
  { scale, pixels }: Viewport,
  deadline: number,
): boolean {
  const level = tileCache.levels.find((each) => each.scale === scale);
  const ring = grow(pixels, TILE);
  const near = level && cellsIn(ring).length < MOST_TILES * 0.7 ? tilesIn(level, ring) : [];
  const standIns = tilesOf(tileCache).filter((tile) => tile.scale !== scale && tile.context);
  const tiles = [...standIns, ...near];
  for (const tile of tiles) repaint(tile, model, deadline);
  return tiles.every((tile) => !tile.stale);
}

function covers(level: Level, { scale, pixels }: Viewport): boolean {
  const wanted = scaled(pixels, level.scale / scale);
  const area = (wanted.maxX - wanted.minX) * (wanted.maxY - wanted.minY);
  return area <= level.tiles.size * TILE * TILE && cellsIn(wanted).every(({ key }) => level.tiles.get(key)?.context);
}

function copy(context: Context, tiles: Iterable<Tile>, { scale, pixels }: Viewport): void {
  context.resetTransform();
  context.globalAlpha = 1;
  for (const tile of tiles) {
    const box = scaled(tile.box, scale / tile.scale);
    if (!tile.context || !overlaps(box, pixels)) continue;
    // Whole pixels leave no seam between stretched tiles.
    const [left, top] = [Math.round(box.minX), Math.round(box.minY)];
    const [width, height] = [Math.round(box.maxX) - left, Math.round(box.maxY) - top];
    context.drawImage(tile.context.canvas, left - pixels.minX, top - pixels.minY, width, height);
  }
}

export function blit(context: Context, tileCache: TileCache, mural: Mural, viewport: Viewport): void {
  const { scale, pixels } = viewport;
  // The sharpest level goes on top, and an exact one above all.
  const rank = (level: Level): number => (level.scale === scale ? Infinity : level.scale);
  const levels = tileCache.levels.toSorted((a, b) => rank(a) - rank(b));
  const lowest = levels.findLastIndex((level) => covers(level, viewport));
  if (lowest < 0) paintTable(context, mural.sheet, [scale, 0, 0, scale, -pixels.minX, -pixels.minY]);
  for (const level of levels.slice(Math.max(0, lowest))) copy(context, level.tiles.values(), viewport);
  for (const tile of tilesOf(tileCache)) tile.isNew = false;
}

/** As `blit`, onto a context that showed this same viewport last. Only what has changed since is copied. */
export function blitChanges(context: Context, tileCache: TileCache, mural: Mural, viewport: Viewport): void {
  const changed = tilesOf(tileCache).filter((tile) => tile.isNew);
  const exact = changed.filter((tile) => tile.scale === viewport.scale);
  const areStandInsHidden = tileCache.levels.some((level) => level.scale === viewport.scale && covers(level, viewport));
  if (exact.length === changed.length || areStandInsHidden) copy(context, exact, viewport);
  else blit(context, tileCache, mural, viewport);
  for (const tile of changed) tile.isNew = false;
}
