import { type Box, boxAround, heightOf, widthOf } from '../../../shared/mural/geometry.ts';
import { newContext } from '../../mural/paint/canvas.ts';
import { type Framing, longestSide, mapCorners, WHOLE } from './corners.ts';
import type { Photo } from './read-photo.ts';
import { straighten, trueAspect } from './straighten.ts';

type Context = OffscreenCanvasRenderingContext2D;
type Source = { image: ImageBitmap | OffscreenCanvas } & Pick<Photo, 'orientation'>;

const sideOf = (length: number): number => Math.max(1, Math.round(length));

function sizeOf({ image, orientation }: Source, turns: number): { width: number; height: number } {
  const { width, height } = image;
  return (orientation.turns + turns) % 2 === 0 ? { width, height } : { width: height, height: width };
}

/** `box` is in the pixels of the photo as it is turned. */
function cutOut(photo: Source, turns: number, box: Box, scale: number): Context {
  const { image, orientation } = photo;
  const { width, height } = sizeOf(photo, turns);
  const context = newContext(sideOf(widthOf(box) * scale), sideOf(heightOf(box) * scale));
  context.imageSmoothingQuality = 'high';
  context.scale(context.canvas.width / widthOf(box), context.canvas.height / heightOf(box));
  context.translate(width / 2 - box.minX, height / 2 - box.minY);
  context.rotate(((orientation.turns + turns) * Math.PI) / 2);
  if (orientation.mirrored) context.scale(-1, 1);
  context.drawImage(image, -image.width / 2, -image.height / 2);
  return context;
}

/** The wanted part of a photo, upright and square on, with no side over `most` pixels. It is never enlarged. */
export function framed(photo: Source, { turns, corners: shares }: Framing, most: number): Context {
  const size = sizeOf(photo, turns);
  const corners = mapCorners(shares, ({ x, y }) => ({ x: x * size.width, y: y * size.height }));
  const box = boxAround(corners);
  const longer = Math.min(most, longestSide(corners));
  // The browser does the shrinking, which it does better.
  const cut = cutOut(photo, turns, box, longer / longestSide(corners));
  if (shares.every(({ x, y }, index) => x === WHOLE[index]?.x && y === WHOLE[index].y)) return cut;

  const { width, height } = cut.canvas;
  const within = mapCorners(corners, ({ x, y }) => ({
    x: ((x - box.minX) * width) / widthOf(box),
    y: ((y - box.minY) * height) / heightOf(box),
  }));
  const aspect = trueAspect(corners, size);
  const straight = new ImageData(sideOf(longer * Math.min(1, aspect)), sideOf(longer / Math.max(1, aspect)));
  straighten(cut.getImageData(0, 0, width, height), within, straight);
  const context = newContext(straight.width, straight.height);
  context.putImageData(straight, 0, 0);
  return context;
}
