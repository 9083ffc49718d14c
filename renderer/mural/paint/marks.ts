import type { Art } from '../../../shared/mural/art.ts';
import { IDENTITY, type Matrix, scaleOf } from '../../../shared/mural/geometry.ts';
import type { Mark } from '../../../shared/mural/marks.ts';
import type { Layer } from '../../../shared/mural/mural.ts';
import { coatsOf, dependsOnPlace, type Pool, poolsOf, type Support } from '../../../shared/mural/paint.ts';
import { type Context, newContext } from './canvas.ts';
import { type CanvasCoats, forCanvas, joinCoats, paintCoats, paintCoatsHere } from './coats.ts';

const GUIDE_OPACITY = 0.24;
const UNLIT_OPACITY = 0.14;
/** How far an outline may stray, in pixels. */
const PIXEL_TOLERANCE = 0.25;
const MARKS_AT_A_TIME = 48;

interface Known {
  coats: CanvasCoats;
  tolerance: number;
  /** Where the mark lay. */
  at: Matrix;
  sheet: Support['sheet'];
  dependsOnPlace: boolean;
}

/** What painting needs, and the coats that it has worked out so far, by mark id. */
export interface PaintCache {
  support: Support;
  coats: Map<string, Known>;
  /** If there are any, all marks but these are dimmed. */
  lit: Set<string> | null;
  /** Photos that were passed over because they are not decoded yet. */
  awaited: Set<Art>;
}

export function newPaintCache(support: Support): PaintCache {
  return { support, coats: new Map(), lit: null, awaited: new Set() };
}

function canvasCoatsOf(mark: Mark, { support, coats: cache }: PaintCache, view: Matrix): CanvasCoats {
  // In steps of four, so that zooming seldom asks for a finer outline.
  const tolerance = PIXEL_TOLERANCE / 4 ** Math.max(0, Math.ceil(Math.log2(scaleOf(view) * scaleOf(mark.at)) / 2));
  const known = cache.get(mark.id);
  const [{ at }, { sheet }] = [mark, support];
  if (known && known.tolerance <= tolerance) {
    const isUnmoved = known.at === at && known.sheet === sheet;
    if (isUnmoved || !(known.dependsOnPlace || dependsOnPlace(mark, support))) return known.coats;
  }
  const coats = forCanvas(coatsOf(mark, support, tolerance));
  cache.set(mark.id, { coats, tolerance, at, sheet, dependsOnPlace: dependsOnPlace(mark, support) });
  return coats;
}

export function paintArt(context: Context, art: Art, color: string): void {
  paintCoatsHere(context, forCanvas(art.shapes), color);
}

/** `view` takes the sheet to the context's pixels. */
export function paintPool(context: Context, pool: Pool, cache: PaintCache, view: Matrix, fade = 1): void {
  const [{ id, show, color, at }] = pool;
  const light = cache.lit?.has(id) === false ? UNLIT_OPACITY : 1;
  const alpha = fade * light * (show === 'guide' ? GUIDE_OPACITY : 1);
  const painting = { at, view, color, alpha, awaited: cache.awaited };
  if (pool.length === 1) paintCoats(context, canvasCoatsOf(pool[0], cache, view), painting);
  else {
    const joined = joinCoats(pool.map((mark) => ({ coats: canvasCoatsOf(mark, cache, view), at: mark.at })));
    paintCoats(context, joined, { ...painting, at: IDENTITY });
  }
}

export function paintMark(context: Context, mark: Mark, cache: PaintCache, view: Matrix, fade = 1): void {
  paintPool(context, [mark], cache, view, fade);
}

/** Clears what a mark's first coat covers. */
export function clearMark(context: Context, mark: Mark, cache: PaintCache, view: Matrix): void {
  const first = canvasCoatsOf(mark, cache, view).slice(0, 1);
  context.globalCompositeOperation = 'destination-out';
  paintCoats(
    context,
    first.map((coat) => ({ ...coat, opacity: 1 })),
    { at: mark.at, view },
  );
  context.globalCompositeOperation = 'source-over';
}

export type Stack = { layer: Layer; marks: Mark[] }[];

/** Paints layers bottom first, pausing every few marks so that the caller can keep to a budget. */
export function* paintStack(context: Context, stack: Stack, paintCache: PaintCache, view: Matrix): Generator<Context> {
  for (const { layer, marks } of stack) {
    if (marks.length === 0) continue;
    // A faded layer fades as one sheet, as in SVG: its marks do not show through each other.
    const sheet = layer.opacity < 1 ? newContext(context.canvas.width, context.canvas.height) : context;
    for (const [index, pool] of poolsOf(marks).entries()) {
      paintPool(sheet, pool, paintCache, view);
      if ((index + 1) % MARKS_AT_A_TIME === 0) yield sheet;
    }
    if (sheet === context) continue;
    context.resetTransform();
    context.globalAlpha = layer.opacity;
    context.drawImage(sheet.canvas, 0, 0);
  }
}

export function paintStackNow(context: Context, stack: Stack, paintCache: PaintCache, view: Matrix): void {
  for (const _ of paintStack(context, stack, paintCache, view));
}
