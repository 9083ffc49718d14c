/** How a picture is set upright: mirrored first, and then given quarter turns clockwise. */
export interface Orientation {
  mirrored: boolean;
  turns: number;
}

export const UPRIGHT: Orientation = { mirrored: false, turns: 0 };

const ORIENTATION_TAG = 0x0112;
/** By the tag's value, from 1. */
const TURNS = [0, 0, 2, 2, 3, 1, 1, 3];
const MIRRORED = [2, 4, 5, 7];
const FIRST_CHUNK = 12;

function textAt({ buffer }: DataView, at: number): string {
  return String.fromCharCode(...new Uint8Array(buffer, at, 4));
}

function tiffIn(view: DataView): number | null {
  for (let at = FIRST_CHUNK; at < view.byteLength; at += 8 + Math.ceil(view.getUint32(at + 4, true) / 2) * 2) {
    // Some programs keep the prefix that EXIF has in a JPEG.
    if (textAt(view, at) === 'EXIF') return at + (textAt(view, at + 8) === 'Exif' ? 14 : 8);
  }
  return null;
}

function take(view: DataView): Orientation {
  const tiff = tiffIn(view);
  if (tiff === null) return UPRIGHT;
  const isLittle = textAt(view, tiff).startsWith('II');
  const tags = tiff + view.getUint32(tiff + 4, isLittle);
  for (let index = 0; index < view.getUint16(tags, isLittle); index++) {
    const at = tags + 2 + index * 12;
    if (view.getUint16(at, isLittle) !== ORIENTATION_TAG) continue;
    const value = view.getUint16(at + 8, isLittle);
    view.setUint16(at + 8, 1, isLittle);
    return { mirrored: MIRRORED.includes(value), turns: TURNS[value - 1] ?? 0 };
  }
  return UPRIGHT;
}

/**
 * Chromium honours the EXIF orientation of a JPEG or PNG, but not of a WebP. This reads it, and resets it in `webp`
 * so that a browser which does honour it will not turn the picture twice.
 */
export function takeOrientation(webp: ArrayBuffer): Orientation {
  try {
    return take(new DataView(webp));
  } catch {
    // Broken tags must not cost the picture.
    return UPRIGHT;
  }
}
