import { type Box, heightOf, invert, type Matrix, transformBox, widthOf } from '../../../shared/mural/geometry.ts';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export function newContext(width: number, height: number, alpha = true): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { alpha });
  if (!context) throw new Error(`There is no memory for a picture of ${width} by ${height} pixels.`);
  return context;
}

/** Setting the width does all that `reset()` does, which Safari has only from 17.2. */
export function resetContext({ canvas }: Context): void {
  const { width } = canvas;
  canvas.width = width;
}

export function patternOf(context: Context, canvas: OffscreenCanvas, transform?: DOMMatrix): CanvasPattern {
  const pattern = context.createPattern(canvas, 'repeat');
  if (!pattern) throw new Error('There is no memory left to paint the mural.');
  pattern.setTransform(transform);
  return pattern;
}

/** Paints `box` of the sheet onto a canvas of its own. */
export function bake(box: Box, scale: number, paint: (context: Context) => void): OffscreenCanvasRenderingContext2D {
  const context = newContext(Math.ceil(widthOf(box) * scale), Math.ceil(heightOf(box) * scale));
  context.scale(context.canvas.width / widthOf(box), context.canvas.height / heightOf(box));
  context.translate(-box.minX, -box.minY);
  paint(context);
  return context;
}

export function stretch(context: Context, canvas: OffscreenCanvas | ImageBitmap, box: Box): void {
  context.drawImage(canvas, box.minX, box.minY, widthOf(box), heightOf(box));
}

export function transformOf(context: Context): Matrix {
  const { a, b, c, d, e, f } = context.getTransform();
  return [a, b, c, d, e, f];
}

/** The part of the sheet that the context's canvas shows. */
export function inSight(context: Context): Box {
  const { width, height } = context.canvas;
  return transformBox(invert(transformOf(context)), { minX: 0, minY: 0, maxX: width, maxY: height });
}
