import { newId } from '../../../shared/id.ts';
import { type Art, MAX_PHOTO_LENGTH } from '../../../shared/mural/art.ts';
import { ok, type Result, refuse } from '../../../shared/result.ts';
import { dataAddress } from '../../desktop/print.ts';
import { newContext } from '../../mural/paint/canvas.ts';
import { damaged, type Format, inspectPhoto } from '../../ui/inspect-photo.ts';
import { type Orientation, takeOrientation, UPRIGHT } from './webp.ts';

/** The longer side of a photo as it is kept, in pixels. */
const MAX_PHOTO_SIDE = 4_096;
const JPEG_QUALITY = 0.88;
const SHRINK = 0.75;

function hasClearPixels(context: OffscreenCanvasRenderingContext2D): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return true;
  return false;
}

/** Only pixels pass through a canvas, so no tag of the camera's comes out. */
async function artOf(image: ImageBitmap, format: Format, orientation: Orientation, scale: number): Promise<Art> {
  const { mirrored, turns } = orientation;
  const sideOf = (length: number): number => Math.max(1, Math.round(length * scale));
  const [across, down] = [sideOf(image.width), sideOf(image.height)];
  const [width, height] = turns % 2 === 0 ? [across, down] : [down, across];
  const context = newContext(width, height);
  context.imageSmoothingQuality = 'high';
  context.translate(width / 2, height / 2);
  context.rotate((turns * Math.PI) / 2);
  if (mirrored) context.scale(-1, 1);
  context.drawImage(image, -across / 2, -down / 2, across, down);
  const isClear = format !== 'jpeg' && hasClearPixels(context);
  // A scan that came without loss stays so, if there is room.
  const types = isClear ? ['image/png'] : format === 'png' ? ['image/png', 'image/jpeg'] : ['image/jpeg'];
  for (const type of types) {
    const photo = await dataAddress(await context.canvas.convertToBlob({ type, quality: JPEG_QUALITY }));
    if (photo.length > MAX_PHOTO_LENGTH) continue;
    return { id: `photo:${newId()}`, box: { minX: 0, minY: 0, maxX: width, maxY: height }, shapes: [], photo };
  }
  return artOf(image, format, orientation, scale * SHRINK);
}

/**
 * Makes a file into art that a campaign can carry: upright, within the limits, and with no metadata. `turns` are
 * quarter turns clockwise, beyond what its own tags ask for.
 */
export async function photoToArt(file: File, turns: number): Promise<Result<Art>> {
  const format = await inspectPhoto(file);
  if (!format.ok) return format;
  const bytes = await file.arrayBuffer();
  const own = format.value === 'webp' ? takeOrientation(bytes) : UPRIGHT;
  const image = await createImageBitmap(new Blob([bytes]), { imageOrientation: 'from-image' }).catch(() => null);
  if (!image) return refuse(damaged(file.name));
  const scale = Math.min(1, MAX_PHOTO_SIDE / Math.max(image.width, image.height));
  return ok(await artOf(image, format.value, { ...own, turns: own.turns + turns }, scale).finally(() => image.close()));
}
