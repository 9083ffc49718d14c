// Copied marks go on the system's clipboard as a picture, for other programs. Pasted back here, they are marks again.
import { frameRound } from '../../../shared/export/export-scene.ts';
import { heightOf, type Matrix, widthOf } from '../../../shared/mural/geometry.ts';
import type { Mark } from '../../../shared/mural/marks.ts';
import { type Mural, stackOf } from '../../../shared/mural/mural.ts';
import { newContext } from '../paint/canvas.ts';
import { newPaintCache, paintStack } from '../paint/marks.ts';

/** The picture's longer side, in pixels. */
const LONGEST = 2_048;
const MOST_SCALE = 4;
/** Of 255 levels. A clipboard encodes the picture again, and rounds what is half clear. */
const ROUNDING = 4;
const SLICE_MS = 12;

let latest: { picture?: ImageData } = {};

async function paint(marks: Mark[], mural: Mural): Promise<Blob> {
  const copy: typeof latest = {};
  latest = copy;
  const box = frameRound(marks, mural);
  const scale = Math.min(MOST_SCALE, LONGEST / Math.max(widthOf(box), heightOf(box)));
  const [width, height] = [Math.ceil(widthOf(box) * scale), Math.ceil(heightOf(box) * scale)];
  const context = newContext(width, height);
  const view: Matrix = [scale, 0, 0, scale, -box.minX * scale, -box.minY * scale];
  let rested = performance.now();
  // Thousands of marks must not hold up the pen.
  for (const _ of paintStack(context, stackOf(mural.layers, marks), newPaintCache(mural), view)) {
    if (performance.now() - rested < SLICE_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    rested = performance.now();
  }
  copy.picture = context.getImageData(0, 0, width, height);
  const png = await context.canvas.convertToBlob();
  if (latest !== copy) throw new Error('Something else has been copied since.');
  return png;
}

/** Where the page may not write to the clipboard, the marks can still be pasted within Seriphin. */
export function copyAsPicture(marks: Mark[], mural: Mural): void {
  if (!isSecureContext) return;
  // Until the picture is ready, one that was there before would be pasted in their place.
  const emptied = navigator.clipboard.writeText(' ');
  const written = navigator.clipboard.write([new ClipboardItem({ 'image/png': paint(marks, mural) })]);
  void Promise.allSettled([emptied, written]);
}

/** Whether this is the picture of the marks that were copied last, with nothing done to it since. */
export function isCopiedPicture(image: ImageBitmap): boolean {
  const { picture } = latest;
  if (picture?.width !== image.width || picture.height !== image.height) return false;
  const context = newContext(image.width, image.height);
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  const weightAt = (at: number): number => (at % 4 === 3 ? 1 : (data[at | 3] ?? 0) / 255);
  return data.every((value, at) => Math.abs(value - (picture.data[at] ?? 0)) * weightAt(at) <= ROUNDING);
}
