import type { Art } from '../../../shared/mural/art.ts';

const asked = new WeakMap<Art, Promise<void>>();
const decoded = new WeakMap<Art, ImageBitmap | null>();

async function decode(art: Art, photo: string): Promise<void> {
  // One that a campaign file brought damaged is left blank, and the ink over it is still painted.
  const image = await fetch(photo)
    .then(async (response) => createImageBitmap(await response.blob()))
    .catch(() => null);
  decoded.set(art, image);
}

/** Painting never waits, and passes over a photo that is not decoded. So await this first, in a worker too. */
export async function decodePhotos(arts: Iterable<Art>): Promise<void> {
  for (const art of arts) {
    if (!art.photo) continue;
    if (!asked.has(art)) asked.set(art, decode(art, art.photo));
    await asked.get(art);
  }
}

/** Undefined until it is decoded, and null if it cannot be. */
export function imageOf(art: Art): ImageBitmap | null | undefined {
  return decoded.get(art);
}
