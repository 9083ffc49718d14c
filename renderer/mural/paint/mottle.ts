import type { Noise } from '../../../shared/mural/ground/ground.ts';
import { scatter } from '../../../shared/mural/scatter.ts';
import { type Context, newContext, patternOf } from './canvas.ts';

const TILE = 256;

/** Random pixels of faint brown and cream, which stretch into smooth mottling. */
function specks({ cells, strength }: Noise): OffscreenCanvas {
  const pick = scatter(cells);
  const image = new ImageData(cells, cells);
  for (let index = 0; index < image.data.length; index += 4) {
    const depth = pick(-strength, strength);
    image.data.set(depth > 0 ? [140, 92, 42, depth] : [255, 246, 220, -depth * 1.8], index);
  }
  const context = newContext(cells, cells);
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/** Covers the whole canvas with a tile that repeats without a seam. */
export function paintMottle(context: Context, noises: Noise[]): void {
  const tile = newContext(TILE, TILE);
  for (const noise of noises) {
    tile.fillStyle = patternOf(tile, specks(noise), new DOMMatrix().scale(TILE / noise.cells));
    tile.fillRect(0, 0, TILE, TILE);
  }
  context.save();
  context.resetTransform();
  for (let x = 0; x < context.canvas.width; x += TILE) {
    for (let y = 0; y < context.canvas.height; y += TILE) context.drawImage(tile.canvas, x, y);
  }
  context.restore();
}
