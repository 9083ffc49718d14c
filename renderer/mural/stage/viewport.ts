import type { EaselState } from '../easel/easel.ts';
import type { Viewport } from '../paint/tile-cache.ts';

export function viewportOf({ camera, size: { width, height, ratio } }: EaselState): Viewport {
  // Tiles land on whole pixels, or they would blur.
  const [minX, minY] = [-Math.round(camera.x * ratio), -Math.round(camera.y * ratio)];
  return {
    scale: camera.scale * ratio,
    pixels: { minX, minY, maxX: minX + width * ratio, maxY: minY + height * ratio },
  };
}
