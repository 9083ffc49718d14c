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
import { DETAIL_REACH, detailsOf, groundOf, STAIN_FADE, stainsOf } from '../../shared/mural/hide-look.ts';
import { scatter } from '../../shared/mural/hide-shape.ts';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Pixels to a sheet unit. Soft paint needs few. */
const SCALE = { wash: 0.125, grain: 0.5, shadow: 0.125 };
const SHADOW = { blur: 44, drop: 14, reach: 96, color: 'rgb(0 0 0 / 0.75)' };

const GRAIN_TILE = 256;
const GRAINS = [
  { cells: 13, strength: 6 },
  { cells: 37, strength: 7 },
  { cells: 110, strength: 9 },
];
const NO_MEMORY = 'There is no memory left to paint the hide';

function contextOf(canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error(NO_MEMORY);
  return context;
}

/** Paints `box` of the sheet onto a canvas of its own. */
function bake(box: Box, scale: number, paint: (context: Context) => void): OffscreenCanvas {
  const canvas = new OffscreenCanvas(Math.ceil(widthOf(box) * scale), Math.ceil(heightOf(box) * scale));
  const context = contextOf(canvas);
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

function patternOf(context: Context, canvas: OffscreenCanvas, transform: DOMMatrix): CanvasPattern {
  const pattern = context.createPattern(canvas, 'repeat');
  if (!pattern) throw new Error(NO_MEMORY);
  pattern.setTransform(transform);
  return pattern;
}

/** Random pixels of faint brown and cream, which stretch into smooth mottling. */
function specks(cells: number, strength: number): OffscreenCanvas {
  const pick = scatter(cells);
  const image = new ImageData(cells, cells);
  for (let index = 0; index < image.data.length; index += 4) {
    const depth = pick(-strength, strength);
    image.data.set(depth > 0 ? [140, 92, 42, depth] : [255, 246, 220, -depth * 1.8], index);
  }
  const canvas = new OffscreenCanvas(cells, cells);
  contextOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

/** The leather's grain, as a tile that repeats without a seam. */
function grainTile(): OffscreenCanvas {
  const tile = new OffscreenCanvas(GRAIN_TILE, GRAIN_TILE);
  const context = contextOf(tile);
  for (const { cells, strength } of GRAINS) {
    context.fillStyle = patternOf(context, specks(cells, strength), new DOMMatrix().scale(GRAIN_TILE / cells));
    context.fillRect(0, 0, GRAIN_TILE, GRAIN_TILE);
  }
  return tile;
}

function paintTexture(context: Context, sheet: Box): void {
  stretch(
    context,
    bake(sheet, SCALE.wash, (wash) => paintWash(wash, sheet)),
    sheet,
  );
  const tile = grainTile();
  context.save();
  context.resetTransform();
  for (let x = 0; x < context.canvas.width; x += GRAIN_TILE) {
    for (let y = 0; y < context.canvas.height; y += GRAIN_TILE) context.drawImage(tile, x, y);
  }
  context.restore();
}

const hideOf = perSheet((sheet) => {
  const texture = bake(sheet, SCALE.grain, (context) => paintTexture(context, sheet));
  const context = contextOf(texture);
  return {
    texture,
    pattern: patternOf(context, texture, context.getTransform().inverse()),
    outline: new Path2D(hideOutline(sheet)),
    details: detailsOf(sheet).map((coat) => ({ ...coat, path: new Path2D(coat.d) })),
  };
});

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
  const { texture, pattern, outline, details } = hideOf(sheet);
  if (encloses(grow(sheet, -DETAIL_REACH), seen)) {
    stretch(context, texture, sheet);
    return;
  }
  context.save();
  // A fill, since a clip on an OffscreenCanvas has a jagged edge.
  context.fillStyle = pattern;
  context.fill(outline);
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
