import type { Art } from '../../../shared/mural/art.ts';
import { compose, type Matrix, scaleOf } from '../../../shared/mural/geometry.ts';
import { kindOf, type Mark } from '../../../shared/mural/marks.ts';
import type { Layer, Mural } from '../../../shared/mural/mural.ts';
import { type Context, newContext } from './canvas.ts';
import { type CanvasCoats, forCanvas, paintCoats } from './coats.ts';

const GUIDE_OPACITY = 0.24;
const UNLIT_OPACITY = 0.14;
/** How far an outline may stray, in pixels. */
const PIXEL_TOLERANCE = 0.25;
const MARKS_AT_A_TIME = 48;

/** What painting needs, and the coats that it has worked out so far, by mark id. */
export interface PaintCache {
  art: Mural['art'];
  coats: Map<string, { coats: CanvasCoats; tolerance: number }>;
  /** If there are any, all marks but these are dimmed. */
  lit: Set<string> | null;
  /** Photos that were passed over because they are not decoded yet. */
  awaited: Set<Art>;
}

export function newPaintCache(art: Mural['art']): PaintCache {
  return { art, coats: new Map(), lit: null, awaited: new Set() };
}

function coatsOf(mark: Mark, cache: PaintCache, scale: number): CanvasCoats {
  // In steps of four, so that zooming seldom asks for a finer outline.
  const tolerance = PIXEL_TOLERANCE / 4 ** Math.max(0, Math.ceil(Math.log2(scale) / 2));
  const known = cache.coats.get(mark.id);
  if (known && known.tolerance <= tolerance) return known.coats;
  const coats = forCanvas(kindOf(mark).coats(mark, cache, tolerance));
  cache.coats.set(mark.id, { coats, tolerance });
  return coats;
}

export function paintArt(context: Context, art: Art, color: string): void {
  paintCoats(context, forCanvas(art.shapes), color);
}

/** `view` takes the sheet to the context's pixels. */
export function paintMark(context: Context, mark: Mark, paintCache: PaintCache, view: Matrix, fade = 1): void {
  const matrix = compose(view, mark.at);
  const light = paintCache.lit?.has(mark.id) === false ? UNLIT_OPACITY : 1;
  const alpha = fade * light * (mark.show === 'guide' ? GUIDE_OPACITY : 1);
  context.setTransform(...matrix);
  paintCoats(context, coatsOf(mark, paintCache, scaleOf(matrix)), mark.color, alpha, paintCache.awaited);
}

export type Stack = { layer: Layer; marks: Mark[] }[];

/** Paints layers bottom first, pausing every few marks so that the caller can keep to a budget. */
export function* paintStack(context: Context, stack: Stack, paintCache: PaintCache, view: Matrix): Generator<Context> {
  for (const { layer, marks } of stack) {
    if (marks.length === 0) continue;
    // A faded layer fades as one sheet, as in SVG: its marks do not show through each other.
    const sheet = layer.opacity < 1 ? newContext(context.canvas.width, context.canvas.height) : context;
    for (const [index, mark] of marks.entries()) {
      paintMark(sheet, mark, paintCache, view);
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
