import type { Art } from '../../../shared/mural/art.ts';
import { opacityOf, ownRingsOf } from '../../../shared/mural/contours.ts';
import { compose, heightOf, type Matrix, scaleOf, widthOf } from '../../../shared/mural/geometry.ts';
import { type Fill, isFreehand, type Mark, type Stroke } from '../../../shared/mural/marks.ts';
import type { Layer, Mural } from '../../../shared/mural/mural.ts';
import { imageOf } from './photos.ts';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const GUIDE_OPACITY = 0.24;
const UNLIT_OPACITY = 0.14;
/** How far an outline may stray, in pixels. */
const PIXEL_TOLERANCE = 0.25;
const MARKS_AT_A_TIME = 48;

/** What painting needs, and the outlines that it has worked out so far, by mark id. */
export interface PaintCache {
  art: Mural['art'];
  paths: Map<string, { path: Path2D; tolerance: number }>;
  /** If there are any, all marks but these are dimmed. */
  lit: Set<string> | null;
  /** Photos that were passed over because they are not decoded yet. */
  awaited: Set<Art>;
}

export function newPaintCache(art: Mural['art']): PaintCache {
  return { art, paths: new Map(), lit: null, awaited: new Set() };
}

export function newContext(width: number, height: number, alpha = true): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { alpha });
  if (!context) throw new Error(`There is no memory for a picture of ${width} by ${height} pixels.`);
  return context;
}

function inkPath(mark: Stroke | Fill, { paths }: PaintCache, scale: number): Path2D {
  // In steps of four, so that zooming seldom asks for a finer outline.
  const tolerance = PIXEL_TOLERANCE / 4 ** Math.max(0, Math.ceil(Math.log2(scale) / 2));
  const known = paths.get(mark.id);
  if (known && known.tolerance <= tolerance) return known.path;
  const path = new Path2D();
  for (const ring of ownRingsOf(mark, tolerance)) {
    ring.forEach(({ x, y }, index) => void (index ? path.lineTo(x, y) : path.moveTo(x, y)));
  }
  paths.set(mark.id, { path, tolerance });
  return path;
}

const artPaths = new WeakMap<Art, Path2D[]>();

export function paintArt(context: Context, art: Art, color: string, alpha: number): void {
  const paths = artPaths.get(art) ?? art.shapes.map(({ d }) => new Path2D(d));
  artPaths.set(art, paths);
  paths.forEach((path, index) => {
    const shape = art.shapes[index];
    context.fillStyle = shape?.color ?? color;
    context.globalAlpha = alpha * (shape?.opacity ?? 1);
    context.fill(path, shape?.evenOdd ? 'evenodd' : 'nonzero');
  });
}

function paintPhoto(context: Context, art: Art, { awaited }: PaintCache, alpha: number): void {
  const image = imageOf(art);
  if (image === undefined) awaited.add(art);
  if (!image) return;
  context.save();
  context.globalAlpha = alpha;
  context.imageSmoothingQuality = 'medium';
  context.drawImage(image, art.box.minX, art.box.minY, widthOf(art.box), heightOf(art.box));
  context.restore();
}

/** `view` takes the sheet to the context's pixels. */
export function paintMark(context: Context, mark: Mark, paintCache: PaintCache, view: Matrix, fade = 1): void {
  const matrix = compose(view, mark.at);
  const light = paintCache.lit?.has(mark.id) === false ? UNLIT_OPACITY : 1;
  const alpha = fade * light * (mark.show === 'guide' ? GUIDE_OPACITY : 1);
  context.setTransform(...matrix);
  if (isFreehand(mark)) {
    context.fillStyle = mark.color;
    context.globalAlpha = alpha * opacityOf(mark);
    context.fill(inkPath(mark, paintCache, scaleOf(matrix)));
    return;
  }
  const art = paintCache.art.get(mark.art);
  if (art?.photo) paintPhoto(context, art, paintCache, alpha);
  else if (art) paintArt(context, art, mark.color, alpha);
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
