import type { Image } from '../../../shared/export/image.ts';
import { messageOf } from '../../../shared/result.ts';
import { newContext } from '../../mural/paint/canvas.ts';
import { toast } from '../../ui/toasts.tsx';
import { blobOf } from './use-images.ts';

async function copy(what: string, write: () => Promise<void>): Promise<void> {
  if (!window.isSecureContext) return toast('This page may not use the clipboard. Save the file instead.');
  try {
    await write();
    toast(`${what} is copied.`);
  } catch (error) {
    toast(`${what} could not be copied: ${messageOf(error)}`);
  }
}

/** A clipboard takes no other kind of picture. */
async function asPng(image: Image): Promise<Blob> {
  if (image.format === 'png') return blobOf(image);
  const context = newContext(image.width, image.height);
  context.drawImage(await createImageBitmap(blobOf(image)), 0, 0);
  return context.canvas.convertToBlob();
}

/** `what` starts the sentence that says so: "The post". */
export function copyText(what: string, text: string): Promise<void> {
  return copy(what, () => navigator.clipboard.writeText(text));
}

export function copyPng(what: string, paint: () => Promise<Blob>): Promise<void> {
  return copy(what, () => navigator.clipboard.write([new ClipboardItem({ 'image/png': paint() })]));
}

export function copyImage(image: Image): Promise<void> {
  if (image.format === 'svg') return copyText('The SVG’s code', new TextDecoder().decode(image.bytes));
  return copyPng('The image', () => asPng(image));
}
