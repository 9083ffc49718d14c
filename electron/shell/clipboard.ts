import { clipboard, type NativeImage } from 'electron';
import { ok, type Result, refuse } from '../../shared/result.ts';

async function pngOnClipboard(): Promise<Uint8Array | undefined> {
  // The older Electron that set-up may fall back on has this in place of `read`'s items.
  const { readImage } = clipboard as { readImage?(): NativeImage };
  if (readImage) return readImage.call(clipboard).toPNG();
  const item = (await clipboard.read()).find(({ types }) => types.includes('image/png'));
  return (await item?.getType('image/png'))?.bytes();
}

/** The page has no permission to read the clipboard. It is given a picture from it, and never its text. */
export async function readPicture(): Promise<Result<Uint8Array | null>> {
  try {
    const png = await pngOnClipboard();
    return ok(png?.length ? png : null);
  } catch {
    return refuse('The clipboard could not be read. Copy the picture again.');
  }
}
