import { useEffect } from 'react';
import type { Art } from '../../../shared/mural/art.ts';
import { adding } from '../../../shared/mural/editing.ts';
import { grow, heightOf, widthOf } from '../../../shared/mural/geometry.ts';
import type { Picture } from '../../../shared/mural/marks.ts';
import { ok, type Result, refuse } from '../../../shared/result.ts';
import { middleOf, toSheet } from '../../mural/easel/camera.ts';
import { isCopiedPicture } from '../../mural/easel/copied-picture.ts';
import type { Easel } from '../../mural/easel/easel.ts';
import { commit } from '../../mural/easel/edits.ts';
import { layerToDrawOn } from '../../mural/easel/layers.ts';
import { newMarkOn } from '../../mural/easel/new-mark.ts';
import { bringing, paste, selectAnew } from '../../mural/easel/selection.ts';
import { newContext } from '../../mural/paint/canvas.ts';
import { damaged, inspectPhoto } from '../../ui/inspect-photo.ts';
import { toast } from '../../ui/toasts.tsx';
import { clearPaper, inkedBox } from './paper.ts';
import { photoToArt } from './photo-to-art.ts';
import { fitting } from './placing.ts';
import { isTaggedSecret } from './secret-tag.ts';

/** In pixels. Every screen at the table is sent the doodle. */
const MAX_DOODLE_SIDE = 1_024;
/** Of the view's shorter side. */
const LANDING_SHARE = 0.3;

function pixelsOf(image: ImageBitmap): ImageData {
  const scale = Math.min(1, MAX_DOODLE_SIDE / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const context = newContext(width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/** Null if it is only the picture of marks that were copied here. */
async function doodleToArt(file: File): Promise<Result<Art | null>> {
  const format = await inspectPhoto(file);
  if (!format.ok) return format;
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return refuse(damaged(file.name));
  if (isCopiedPicture(image)) return ok(null);
  const pixels = isTaggedSecret(image) ? null : pixelsOf(image);
  image.close();
  if (!pixels) return refuse('The clipboard still holds a player’s secret, so it was not pasted.');
  clearPaper(pixels);
  const box = inkedBox(pixels);
  if (!box) return refuse('That picture is blank.');
  const cropped = newContext(widthOf(box), heightOf(box));
  cropped.putImageData(pixels, -box.minX, -box.minY);
  return photoToArt(new File([await cropped.canvas.convertToBlob()], file.name), 0);
}

/** It lands in the middle of the view, selected and ready to be moved. */
async function placeDoodle(easel: Easel, file: File): Promise<void> {
  const art = await doodleToArt(file);
  if (!art.ok) return toast(art.reason);
  if (!art.value) return paste(easel);
  const layer = layerToDrawOn(easel, 'ink');
  if (!layer) return;
  const { camera, size } = easel.store.getState();
  const { x, y } = toSheet(camera, middleOf(size));
  const reach = (Math.min(size.width, size.height) * LANDING_SHARE) / camera.scale / 2;
  const at = fitting(art.value.box, grow({ minX: x, minY: y, maxX: x, maxY: y }, reach));
  const mark: Picture = { ...newMarkOn(easel, layer), kind: 'picture', art: art.value.id, at };
  commit(easel, [...bringing(easel, [art.value]), ...adding([mark])]);
  selectAnew(easel, [mark]);
}

async function readPicture(): Promise<Result<BlobPart | null>> {
  if (window.seriphin) return window.seriphin.readPicture();
  try {
    const item = (await navigator.clipboard.read()).find(({ types }) => types.includes('image/png'));
    return ok((await item?.getType('image/png')) ?? null);
  } catch {
    return refuse('The browser did not let this page read the clipboard. Press Ctrl+V over the mural instead.');
  }
}

export async function pasteDoodle(easel: Easel): Promise<void> {
  const picture = await readPicture();
  if (!picture.ok) toast(picture.reason);
  else if (picture.value) await placeDoodle(easel, new File([picture.value], 'The doodle'));
  else toast('There is no picture on the clipboard. Copy the doodle as an image first.');
}

/** Takes a pasted picture before the drawing keys can take the paste for marks. */
export function usePastedDoodles(easel: Easel): void {
  useEffect(() => {
    const take = (event: ClipboardEvent): void => {
      const [file] = event.clipboardData?.files ?? [];
      if (!file || (event.target instanceof Element && event.target.closest('input, textarea, .dialog'))) return;
      event.preventDefault();
      void placeDoodle(easel, file);
    };
    addEventListener('paste', take, true);
    return () => removeEventListener('paste', take, true);
  }, [easel]);
}
