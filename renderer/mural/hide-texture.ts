import {
  type Box,
  encloses,
  grow,
  heightOf,
  invert,
  lerp,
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
const GRAIN_DARK = [140, 92, 42];
const GRAIN_PALE = [255, 246, 220];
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

/** Smooth noise from -1 to 1 that repeats with the grain's tile, `cells` bumps to a side. */
function noise(cells: number): (x: number, y: number) => number {
  const pick = scatter(cells);
  const heights = Float32Array.from({ length: cells * cells }, () => pick(-1, 1));
  const at = (column: number, row: number): number => heights[(row % cells) * cells + (column % cells)] ?? 0;
  return (x, y) => {
    const u = (x * cells) / GRAIN_TILE;
    const v = (y * cells) / GRAIN_TILE;
    const column = Math.floor(u);
    const row = Math.floor(v);
    const above = lerp(at(column, row), at(column + 1, row), u - column);
    return lerp(above, lerp(at(column, row + 1), at(column + 1, row + 1), u - column), v - row);
  };
}

/** The leather's grain, as a tile of faint brown and cream. */
function grainTile(): OffscreenCanvas {
  const [coarse, middling, fine] = [noise(13), noise(37), noise(110)];
  const image = new ImageData(GRAIN_TILE, GRAIN_TILE);
  for (let index = 0; index < GRAIN_TILE ** 2; index++) {
    const x = index % GRAIN_TILE;
    const y = (index - x) / GRAIN_TILE;
    const depth = 7 * coarse(x, y) + 8 * middling(x, y) + 10 * fine(x, y);
    image.data.set(depth > 0 ? GRAIN_DARK : GRAIN_PALE, index * 4);
    image.data[index * 4 + 3] = depth > 0 ? depth : -depth * 1.8;
  }
  return bake({ minX: 0, minY: 0, maxX: GRAIN_TILE, maxY: GRAIN_TILE }, 1, (context) =>
    context.putImageData(image, 0, 0),
  );
}

function patternOf(context: Context, canvas: OffscreenCanvas): CanvasPattern {
  const pattern = context.createPattern(canvas, 'repeat');
  if (!pattern) throw new Error(NO_MEMORY);
  return pattern;
}

/** Paint that puts the hide's texture over the sheet. */
function textureOf(sheet: Box): CanvasPattern {
  const wash = bake(sheet, SCALE.wash, (context) => paintWash(context, sheet));
  const texture = bake(sheet, SCALE.grain, (context) => stretch(context, wash, sheet));
  const context = contextOf(texture);
  const toSheet = context.getTransform().inverse();
  context.resetTransform();
  context.fillStyle = patternOf(context, grainTile());
  context.fillRect(0, 0, texture.width, texture.height);
  const pattern = patternOf(context, texture);
  pattern.setTransform(toSheet);
  return pattern;
}

const hideOf = perSheet((sheet) => ({
  outline: new Path2D(hideOutline(sheet)),
  texture: textureOf(sheet),
  details: detailsOf(sheet).map((coat) => ({ ...coat, path: new Path2D(coat.d) })),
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
  // A fill, since a clip on an OffscreenCanvas has a jagged edge.
  context.fillStyle = texture;
  const hasDetails = !encloses(grow(sheet, -DETAIL_REACH), seen);
  if (hasDetails) context.fill(outline);
  else context.fillRect(sheet.minX, sheet.minY, widthOf(sheet), heightOf(sheet));
  const alpha = context.globalAlpha;
  for (const { path, color, opacity } of hasDetails ? details : []) {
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
