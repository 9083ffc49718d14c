import type { Art } from '../../../shared/mural/art.ts';
import { opacityOf, ownRingsOf } from '../../../shared/mural/contours.ts';
import { compose, type Matrix, scaleOf } from '../../../shared/mural/geometry.ts';
import { type Fill, isFreehand, type Mark, type Stroke } from '../../../shared/mural/marks.ts';
import type { Layer, Mural } from '../../../shared/mural/mural.ts';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const GUIDE_OPACITY = 0.24;
/** How far an outline may stray, in pixels. */
const PIXEL_TOLERANCE = 0.25;
const MARKS_AT_A_TIME = 48;

/** What painting needs, and the outlines that it has worked out so far, by mark id. */
export interface Palette {
  art: Mural['art'];
  paths: Map<string, { path: Path2D; tolerance: number }>;
}

export function newPalette(art: Mural['art']): Palette {
  return { art, paths: new Map() };
}

export function newContext(width: number, height: number, alpha = true): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { alpha });
  if (!context) throw new Error(`There is no memory for a picture of ${width} by ${height} pixels.`);
  return context;
}

function inkPath(mark: Stroke | Fill, { paths }: Palette, scale: number): Path2D {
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

function paintArt(context: Context, art: Art, color: string, alpha: number): void {
  const paths = artPaths.get(art) ?? art.shapes.map(({ d }) => new Path2D(d));
  artPaths.set(art, paths);
  paths.forEach((path, index) => {
    const shape = art.shapes[index];
    context.fillStyle = shape?.color ?? color;
    context.globalAlpha = alpha * (shape?.opacity ?? 1);
    context.fill(path, shape?.evenOdd ? 'evenodd' : 'nonzero');
  });
}

/** `view` takes the sheet to the context's pixels. */
export function paintMark(context: Context, mark: Mark, palette: Palette, view: Matrix, fade = 1): void {
  const matrix = compose(view, mark.at);
  const alpha = mark.show === 'guide' ? fade * GUIDE_OPACITY : fade;
  context.setTransform(...matrix);
  if (isFreehand(mark)) {
    context.fillStyle = mark.color;
    context.globalAlpha = alpha * opacityOf(mark);
    context.fill(inkPath(mark, palette, scaleOf(matrix)));
    return;
  }
  const art = palette.art.get(mark.art);
  if (art) paintArt(context, art, mark.color, alpha);
}

export type Stack = { layer: Layer; marks: Mark[] }[];

/** Paints layers bottom first, pausing every few marks so that the caller can keep to a budget. */
export function* paintStack(context: Context, stack: Stack, palette: Palette, view: Matrix): Generator<Context> {
  for (const { layer, marks } of stack) {
    if (marks.length === 0) continue;
    // A faded layer fades as one sheet, as in SVG: its marks do not show through each other.
    const sheet = layer.opacity < 1 ? newContext(context.canvas.width, context.canvas.height) : context;
    for (const [index, mark] of marks.entries()) {
      paintMark(sheet, mark, palette, view);
      if ((index + 1) % MARKS_AT_A_TIME === 0) yield sheet;
    }
    if (sheet === context) continue;
    context.resetTransform();
    context.globalAlpha = layer.opacity;
    context.drawImage(sheet.canvas, 0, 0);
  }
}

export function paintStackNow(context: Context, stack: Stack, palette: Palette, view: Matrix): void {
  for (const _ of paintStack(context, stack, palette, view));
}
