import { type Box, heightOf, invert, transformBox, widthOf } from '../../shared/mural/geometry.ts';
import type { Sheet } from '../../shared/mural/materials.ts';
import type { Context } from './paint/marks.ts';

export const NO_MEMORY = 'There is no memory left to paint the mural’s ground';

export function contextOf(canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error(NO_MEMORY);
  return context;
}

/** Paints `box` of the sheet onto a canvas of its own. */
export function bake(box: Box, scale: number, paint: (context: Context) => void): OffscreenCanvas {
  const canvas = new OffscreenCanvas(Math.ceil(widthOf(box) * scale), Math.ceil(heightOf(box) * scale));
  const context = contextOf(canvas);
  context.scale(canvas.width / widthOf(box), canvas.height / heightOf(box));
  context.translate(-box.minX, -box.minY);
  paint(context);
  return canvas;
}

export function stretch(context: Context, canvas: OffscreenCanvas, box: Box): void {
  context.drawImage(canvas, box.minX, box.minY, widthOf(box), heightOf(box));
}

/** Keeps what was made for the last few sheets, which come as new objects with each snapshot. */
export function perSheet<T>(make: (sheet: Sheet) => T): (sheet: Sheet) => T {
  let kept: { key: string; made: T }[] = [];
  return (sheet) => {
    const key = `${sheet.material} ${sheet.minX} ${sheet.minY} ${sheet.maxX} ${sheet.maxY}`;
    const entry = kept.find((one) => one.key === key) ?? { key, made: make(sheet) };
    kept = [entry, ...kept.filter((one) => one !== entry)].slice(0, 2);
    return entry.made;
  };
}

/** The part of the sheet that the context's canvas shows. */
export function inSight(context: Context): Box {
  const { a, b, c, d, e, f } = context.getTransform();
  const { width, height } = context.canvas;
  return transformBox(invert([a, b, c, d, e, f]), { minX: 0, minY: 0, maxX: width, maxY: height });
}
