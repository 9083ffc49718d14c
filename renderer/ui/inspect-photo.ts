import { imageDimensionsFromData } from 'image-dimensions';
import { PICTURE_FORMATS, type PictureFormat, pictureFormatOf, SIGNATURE_BYTES } from '../../shared/picture-format.ts';
import { ok, type Refusal, type Result, refuse } from '../../shared/result.ts';

/** An A4 scan at 600 dpi, not compressed, is 105 MB. */
export const MAX_FILE_MB = 150;
const MAX_MEGAPIXELS = 120;
/** The longer side of a photo as it is kept, in pixels. */
export const MAX_PHOTO_SIDE = 4_096;

const ENDINGS = [...PICTURE_FORMATS, 'jpg', 'tif', 'heif', 'hif'].map((ending) => `.${ending}`);
/** For a file picker. Some systems know no type for a HEIC. */
export const PHOTO_FILES = ['image/*', ...ENDINGS].join();

/** Every browser reads these. The rest need a library. */
export function isCommon(format: PictureFormat): format is 'png' | 'jpeg' | 'webp' | 'gif' {
  return ['png', 'jpeg', 'webp', 'gif'].includes(format);
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are how gzip, a zip and JSON begin
const CAMPAIGN_FILE = /^(\x1f\x8b|PK|(\xef\xbb\xbf)?\s*\{)/;

function bytesOf(blob: Blob): Promise<Uint8Array<ArrayBuffer> | null> {
  return blob.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => null,
  );
}

async function headOf(file: File): Promise<Uint8Array> {
  return (await bytesOf(file.slice(0, SIGNATURE_BYTES))) ?? new Uint8Array();
}

export async function seemsCampaign(file: File): Promise<boolean> {
  return CAMPAIGN_FILE.test(String.fromCharCode(...(await headOf(file))));
}

/** Whether a file was meant as a photo, even one that will be refused. Its name counts only if its content says nothing. */
export async function seemsPhoto(file: File): Promise<boolean> {
  if (pictureFormatOf(await headOf(file))) return true;
  if (await seemsCampaign(file)) return false;
  return file.type.startsWith('image/') || ENDINGS.some((ending) => file.name.toLowerCase().endsWith(ending));
}

export function damaged(name: string): Refusal {
  return refuse(`"${name}" is damaged or cut short, so it cannot be read. Try copying it again.`);
}

export function tooLarge(name: string, { width, height }: { width: number; height: number }): Refusal | null {
  if (width * height <= MAX_MEGAPIXELS * 1e6) return null;
  return refuse(`"${name}" is ${width} by ${height} pixels, and a photo may be at most ${MAX_MEGAPIXELS} megapixels.`);
}

/** Judges a file by its size and its header, whatever it is called, before any time or memory goes on decoding it. */
export async function inspectPhoto(file: File): Promise<Result<PictureFormat>> {
  const { name, size } = file;
  if (size === 0) return refuse(`"${name}" is empty.`);
  if (size > MAX_FILE_MB * 1e6) {
    return refuse(`"${name}" is ${Math.ceil(size / 1e6)} MB, and a photo may be at most ${MAX_FILE_MB} MB.`);
  }
  const bytes = await bytesOf(file);
  if (!bytes) return refuse(`"${name}" could not be read. It may be a folder, or have been moved.`);
  const format = pictureFormatOf(bytes);
  if (!format) return refuse(`"${name}" is not a JPEG, PNG, HEIC, WebP, AVIF, TIFF, GIF, BMP or PDF file.`);
  // Its library reads the size.
  if (!isCommon(format)) return ok(format);
  const header = imageDimensionsFromData(bytes);
  return header ? (tooLarge(name, header) ?? ok(format)) : damaged(name);
}
