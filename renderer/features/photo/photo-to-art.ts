import { newId } from '../../../shared/id.ts';
import { type Art, MAX_PHOTO_LENGTH } from '../../../shared/mural/art.ts';
import type { PictureFormat } from '../../../shared/picture-format.ts';
import { dataAddress } from '../../desktop/print.ts';
import { MAX_PHOTO_SIDE } from '../../ui/inspect-photo.ts';
import type { Framing } from './corners.ts';
import { framed } from './framed.ts';
import type { Photo } from './read-photo.ts';

const JPEG_QUALITY = 0.88;
const SHRINK = 0.75;
const LOSSLESS: PictureFormat[] = ['png', 'gif', 'bmp', 'tiff'];
/** Where a turned or shrunk picture meets the canvas's edge, rounding may leave it a little short of opaque. */
const OPAQUE = 250;

function hasClearPixels(context: OffscreenCanvasRenderingContext2D): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) if ((data[alpha] ?? 0) < OPAQUE) return true;
  return false;
}

/**
 * Makes a photo into art that a campaign can carry, within the limits. Only pixels pass through a canvas, so no tag of
 * the camera's comes out.
 */
export async function photoToArt(photo: Photo, framing: Framing, most = MAX_PHOTO_SIDE): Promise<Art> {
  const context = framed(photo, framing, most);
  const { width, height } = context.canvas;
  const isClear = photo.format !== 'jpeg' && hasClearPixels(context);
  // A scan that came without loss stays so, if there is room.
  const types = isClear ? ['png'] : LOSSLESS.includes(photo.format) ? ['png', 'jpeg'] : ['jpeg'];
  for (const type of types) {
    const blob = await context.canvas.convertToBlob({ type: `image/${type}`, quality: JPEG_QUALITY });
    const address = await dataAddress(blob);
    if (address.length > MAX_PHOTO_LENGTH) continue;
    return { id: `photo:${newId()}`, box: { minX: 0, minY: 0, maxX: width, maxY: height }, shapes: [], photo: address };
  }
  return photoToArt(photo, framing, Math.max(width, height) * SHRINK);
}
