import { boundsOf } from '../../../shared/mural/contours.ts';
import {
  type Box,
  grow,
  heightOf,
  IDENTITY,
  type Matrix,
  scaled,
  unionOf,
  widthOf,
} from '../../../shared/mural/geometry.ts';
import type { Mark } from '../../../shared/mural/marks.ts';
import type { Sheet } from '../../../shared/mural/materials.ts';
import { DEFAULT_SHEET } from '../../../shared/mural/mural.ts';
import { type MuralModel, stackIn } from '../easel/model.ts';
import { type Context, newContext, resetContext, stretch } from './canvas.ts';
import { paintGround, paintShadow } from './ground.ts';
import { paintMark, paintStack } from './marks.ts';

export const TILE = 256;
export const TABLE_COLOR = '#1f1a16';

/** An opaque square of the finished mural, with all its layers. */
export interface Tile {
  /** Pixels to a sheet unit. */
  scale: number;
  /** Its place in those pixels. */
  box: Box;
  /** Null until it is first painted. */
  context: OffscreenCanvasRenderingContext2D | null;
  /** The part that no longer shows the truth, in the same pixels as `box`. */
  stale: Box | null;
  /** A repaint under way, which any edit to the tile throws away. */
  job: Generator<Context> | null;
  /** It has been painted on since it was last copied to the screen. */
  isNew: boolean;
}

/** The tiles of one zoom, by column and row. */
export interface Level {
  scale: number;
  tiles: Map<string, Tile>;
}

export function cellsIn(pixels: Box): { key: string; box: Box }[] {
  const cells: { key: string; box: Box }[] = [];
  for (let minY = Math.floor(pixels.minY / TILE) * TILE; minY < pixels.maxY; minY += TILE) {
    for (let minX = Math.floor(pixels.minX / TILE) * TILE; minX < pixels.maxX; minX += TILE) {
      cells.push({ key: `${minX},${minY}`, box: { minX, minY, maxX: minX + TILE, maxY: minY + TILE } });
    }
  }
  return cells;
}

/** The whole pixels of a tile that a part of the sheet can colour, or null if there are none. */
function pixelsOf(tile: Tile, area: Box): Box | null {
  const minX = Math.max(tile.box.minX, Math.floor(area.minX * tile.scale) - 1);
  const minY = Math.max(tile.box.minY, Math.floor(area.minY * tile.scale) - 1);
  const maxX = Math.min(tile.box.maxX, Math.ceil(area.maxX * tile.scale) + 1);
  const maxY = Math.min(tile.box.maxY, Math.ceil(area.maxY * tile.scale) + 1);
  return minX < maxX && minY < maxY ? { minX, minY, maxX, maxY } : null;
}

export function invalidate(tile: Tile, area: Box): void {
  const pixels = pixelsOf(tile, area);
  if (!pixels) return;
  tile.stale = tile.stale ? unionOf([tile.stale, pixels]) : pixels;
  tile.job = null;
}

/** Lays a new mark over what the tile shows, at a cost that does not depend on what lies beneath. */
export function paintOver(tile: Tile, model: MuralModel, mark: Mark, fade: number): void {
  if (!pixelsOf(tile, boundsOf(mark, model.mural))) return;
  tile.job = null;
  const view: Matrix = [tile.scale, 0, 0, tile.scale, -tile.box.minX, -tile.box.minY];
  if (!tile.context) return;
  paintMark(tile.context, mark, model.paintCache, view, fade);
  tile.isNew = true;
}

export function paintTable(context: Context, sheet: Sheet, view: Matrix): void {
  context.resetTransform();
  context.globalAlpha = 1;
  context.fillStyle = TABLE_COLOR;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.setTransform(...view);
  paintShadow(context, sheet);
  paintGround(context, sheet);
}

/** The hide's textures are made on first use. Making them while the host reads a mural hides the wait. */
export function prepareGround(): void {
  paintTable(newContext(1, 1), DEFAULT_SHEET, IDENTITY);
}

/** Paints aside and then copies, so that a tile is never seen half done. */
function* repaintAside(tile: Tile, model: MuralModel, pixels: Box): Generator<Context> {
  const aside = newContext(widthOf(pixels), heightOf(pixels), false);
  const view: Matrix = [tile.scale, 0, 0, tile.scale, -pixels.minX, -pixels.minY];
  paintTable(aside, model.mural.sheet, view);
  if (model.standIn) stretch(aside, model.standIn, model.mural.sheet);
  yield* paintStack(aside, stackIn(model, scaled(grow(pixels, 1), 1 / tile.scale)), model.paintCache, view);
  if (!tile.context || (widthOf(pixels) === TILE && heightOf(pixels) === TILE)) tile.context = aside;
  else {
    tile.context.resetTransform();
    tile.context.globalAlpha = 1;
    tile.context.drawImage(aside.canvas, pixels.minX - tile.box.minX, pixels.minY - tile.box.minY);
  }
  tile.stale = null;
  tile.isNew = true;
  yield tile.context;
}

let drain: Context | undefined;

/** A canvas puts off its work until its pixels are needed. Needing them now makes the clock tell the truth. */
function flush(context: Context): void {
  drain ??= newContext(1, 1);
  drain.drawImage(context.canvas, 0, 0);
  resetContext(drain);
}

/** Works at a painting until it is done, which it tells, or `deadline` has passed. */
export function advance(job: Generator<Context>, deadline: number): boolean {
  while (performance.now() < deadline) {
    const step = job.next();
    if (step.done) return true;
    flush(step.value);
  }
  return false;
}

/** Repaints what is stale in a tile, until it is done or `deadline` has passed. */
export function repaint(tile: Tile, model: MuralModel, deadline: number): void {
  if (!tile.stale) return;
  tile.job ??= repaintAside(tile, model, tile.stale);
  advance(tile.job, deadline);
  if (!tile.stale) tile.job = null;
}
