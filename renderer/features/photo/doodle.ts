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
import { toast } from '../../ui/toasts.tsx';
import { AS_TAKEN } from './corners.ts';
import { framed } from './framed.ts';
import { clearPaper, inkedBox } from './paper.ts';
import { photoToArt } from './photo-to-art.ts';
import { fitting } from './placing.ts';
import { type Photo, readPhoto } from './read-photo.ts';
import { isTaggedSecret } from './secret-tag.ts';
import { UPRIGHT } from './webp.ts';

/** In pixels. Every screen at the table is sent the doodle. */
const MAX_DOODLE_SIDE = 1_024;
/** Of the view's shorter side. */
const LANDING_SHARE = 0.3;

function pixelsOf(photo: Photo): ImageData {
  const context = framed(photo, AS_TAKEN, MAX_DOODLE_SIDE);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/** Null if it is only the picture of marks that were copied here. */
async function doodleToArt(file: File): Promise<Result<Art | null>> {
  const photo = await readPhoto(file);
  if (!photo.ok) return photo;
  if (isCopiedPicture(photo.value.image)) return ok(null);
  const pixels = isTaggedSecret(photo.value.image) ? null : pixelsOf(photo.value);
  photo.value.image.close();
  if (!pixels) return refuse('The clipboard still holds a player’s secret, so it was not pasted.');
  clearPaper(pixels);
  const box = inkedBox(pixels);
  if (!box) return refuse('That picture is blank.');
  const image = await createImageBitmap(pixels, box.minX, box.minY, widthOf(box), heightOf(box));
  const doodle: Photo = { image, pages: 1, format: 'png', orientation: UPRIGHT };
  return ok(await photoToArt(doodle, AS_TAKEN).finally(() => image.close()));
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
