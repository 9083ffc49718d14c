import {
  type Box,
  encloses,
  grow,
  heightOf,
  invert,
  overlaps,
  transformBox,
  widthOf,
} from '../../shared/mural/geometry.ts';
import { hideOutline, isOnHide } from '../../shared/mural/hide.ts';
import { DETAIL_REACH, detailsOf, grainOf, groundOf, STAIN_FADE, stainsOf } from '../../shared/mural/hide-look.ts';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Pixels to a sheet unit. Soft paint needs few. */
const SCALE = { wash: 0.15, grain: 0.5, shadow: 0.125 };
const SHADOW = { blur: 44, drop: 14, reach: 96, color: 'rgb(0 0 0 / 0.75)' };

/** Paints `box` of the sheet onto a canvas of its own. */
function bake(box: Box, scale: number, paint: (context: Context) => void): OffscreenCanvas {
  const canvas = new OffscreenCanvas(Math.ceil(widthOf(box) * scale), Math.ceil(heightOf(box) * scale));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('There is no memory left to paint the hide');
  context.scale(canvas.width / widthOf(box), canvas.height / heightOf(box));
  context.translate(-box.minX, -box.minY);
  paint(context);
  return canvas;
}

function stretch(context: Context, canvas: OffscreenCanvas, box: Box): void {
  context.drawImage(canvas, box.minX, box.minY, widthOf(box), heightOf(box));
}

/** Keeps what was made for the last few sheets, which come as new objects with each snapshot. */
function perSheet<T>(make: (sheet: Box) => T): (sheet: Box) => T {
  let kept: { key: string; made: T }[] = [];
  return (sheet) => {
    const key = `${sheet.minX} ${sheet.minY} ${sheet.maxX} ${sheet.maxY}`;
    const entry = kept.find((one) => one.key === key) ?? { key, made: make(sheet) };
    kept = [entry, ...kept.filter((one) => one !== entry)].slice(0, 2);
    return entry.made;
  };
}

function paintWash(context: Context, sheet: Box): void {
  for (const [index, { d, color }] of groundOf(sheet).entries()) {
    context.fillStyle = color;
    // The rim's colour runs past the outline, so that stretching the texture never thins the edge.
    if (index === 0) context.fillRect(sheet.minX, sheet.minY, widthOf(sheet), heightOf(sheet));
    else context.fill(new Path2D(d));
  }
  for (const { color, opacity, spots } of stainsOf(sheet)) {
    context.globalAlpha = opacity;
    for (const { x, y, radius } of spots) {
      const fade = context.createRadialGradient(x, y, 0, x, y, radius);
      for (const [offset, share] of STAIN_FADE)
        fade.addColorStop(
          offset,
          color +
            Math.round(share * 255)
              .toString(16)
              .padStart(2, '0'),
        );
      context.fillStyle = fade;
      context.fillRect(x - radius, y - radius, radius * 2, radius * 2);
    }
  }
}

function paintGrain(context: Context, sheet: Box): void {
  context.lineCap = 'round';
  context.lineJoin = 'round';
  for (const { d, color, opacity, width, dashes } of grainOf(sheet)) {
    context.strokeStyle = color;
    context.globalAlpha = opacity;
    context.lineWidth = width;
    context.setLineDash(dashes);
    context.stroke(new Path2D(d));
  }
}

const hideOf = perSheet((sheet) => ({
  outline: new Path2D(hideOutline(sheet)),
  details: detailsOf(sheet).map((coat) => ({ ...coat, path: new Path2D(coat.d) })),
  texture: bake(sheet, SCALE.grain, (context) => {
    stretch(
      context,
      bake(sheet, SCALE.wash, (wash) => paintWash(wash, sheet)),
      sheet,
    );
    paintGrain(context, sheet);
  }),
}));

const shadowOf = perSheet((sheet) =>
  bake(grow(sheet, SHADOW.reach), SCALE.shadow, (context) => {
    context.shadowColor = SHADOW.color;
    context.shadowBlur = SHADOW.blur * SCALE.shadow;
    context.shadowOffsetY = SHADOW.drop * SCALE.shadow;
    context.fillStyle = SHADOW.color;
    context.fill(new Path2D(hideOutline(sheet)));
  }),
);

/** The part of the sheet that the context's canvas shows. */
function inSight(context: Context): Box {
  const { a, b, c, d, e, f } = context.getTransform();
  const { width, height } = context.canvas;
  return transformBox(invert([a, b, c, d, e, f]), { minX: 0, minY: 0, maxX: width, maxY: height });
}

/** Paints in sheet coordinates, under the context's transform. */
export function paintHide(context: Context, sheet: Box): void {
  const seen = inSight(context);
  if (!overlaps(seen, sheet)) return;
  const { outline, details, texture } = hideOf(sheet);
  context.save();
  // Most tiles lie well inside the edge, and need no clip.
  if (!isOnHide(sheet, seen)) context.clip(outline);
  stretch(context, texture, sheet);
  context.restore();
  if (encloses(grow(sheet, -DETAIL_REACH), seen)) return;
  context.save();
  const alpha = context.globalAlpha;
  for (const { path, color, opacity } of details) {
    context.fillStyle = color;
    context.globalAlpha = alpha * opacity;
    context.fill(path);
  }
  context.restore();
}

/** Goes beneath the hide, on the dark table. */
export function paintHideShadow(context: Context, sheet: Box): void {
  if (!isOnHide(sheet, inSight(context))) stretch(context, shadowOf(sheet), grow(sheet, SHADOW.reach));
}
