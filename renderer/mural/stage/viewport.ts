// Tiles and live ink are always painted upright. A turned or flipped view shows that stage through one CSS transform,
// so it keeps the same tiles, and has no seams between them.
import {
  compose,
  heightOf,
  IDENTITY,
  invert,
  type Matrix,
  transformBox,
  translation,
  widthOf,
} from '../../../shared/mural/geometry.ts';
import { isUpright, middleOf, poseMatrix, unposed, windowOf } from '../easel/camera.ts';
import type { EaselState, Pose } from '../easel/easel.ts';
import type { Viewport } from '../paint/tile-cache.ts';

type Size = EaselState['size'];

/** A twist makes new canvases only when the stage must grow by this many pixels. */
const STAGE_STEP = 128;

/** The upright stage that covers the window, and the way from its pixels to the window's. */
export function stageOf(pose: Pose, size: Size): { size: Size; place: Matrix } {
  if (isUpright(pose)) return { size, place: IDENTITY };
  const needed = transformBox(invert(poseMatrix(pose)), windowOf(size));
  const isSquare = Math.abs(Math.sin(2 * pose.turn)) < 1e-6;
  const side = (length: number): number =>
    isSquare ? Math.round(length) : Math.ceil(length / STAGE_STEP) * STAGE_STEP;
  const [width, height] = [side(widthOf(needed)), side(heightOf(needed))];
  const { x, y } = middleOf(size);
  const place = compose(translation(x, y), poseMatrix(pose), translation(-width / 2, -height / 2));
  return { size: { width, height, ratio: size.ratio }, place };
}

export function viewportOf({ camera, size }: Pick<EaselState, 'camera' | 'size'>): Viewport {
  const stage = stageOf(camera, size);
  const { width, height, ratio } = stage.size;
  const [, , , , left, top] = stage.place;
  const origin = unposed(camera, { x: camera.x - left, y: camera.y - top });
  // Tiles land on whole pixels, or they would blur.
  const [minX, minY] = [-Math.round(origin.x * ratio), -Math.round(origin.y * ratio)];
  return {
    scale: camera.scale * ratio,
    pixels: { minX, minY, maxX: minX + width * ratio, maxY: minY + height * ratio },
  };
}
