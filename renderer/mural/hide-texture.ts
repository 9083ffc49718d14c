import { type Box, encloses, grow, heightOf, overlaps, widthOf } from '../../shared/mural/geometry.ts';
import { hideOutline } from '../../shared/mural/hide.ts';
import { DETAIL_REACH, detailsOf, groundOf, STAIN_FADE, stainsOf } from '../../shared/mural/hide-look.ts';
import { scatter } from '../../shared/mural/hide-shape.ts';
import { bake, contextOf, inSight, NO_MEMORY, perSheet, stretch } from './baking.ts';
import type { Context } from './paint/marks.ts';

/** Pixels to a sheet unit. Soft paint needs few. */
const SCALE = { wash: 0.125, grain: 0.5 };

const GRAIN_TILE = 256;
const GRAINS = [
  { cells: 13, strength: 6 },
  { cells: 37, strength: 7 },
  { cells: 110, strength: 9 },
];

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
