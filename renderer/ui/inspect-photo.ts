import { imageDimensionsFromData } from 'image-dimensions';
import { ok, type Result, refuse } from '../../shared/result.ts';

export const MAX_FILE_MB = 60;
const MAX_MEGAPIXELS = 120;
const PHOTO_TYPES = ['image/png', 'image/jpeg', 'image/webp'];
/** For a file picker. */
export const PHOTO_FILES = PHOTO_TYPES.join();

export type Format = 'png' | 'jpeg' | 'webp';

const ADVICE = 'Save it as a JPEG or PNG first.';

/** How files begin, for those whose size cannot be read: they are cut short, or of a kind that scanners write. */
const SIGNATURES: [RegExp, string][] = [
  [/^.PNG/s, 'png'],
  [/^\xff\xd8\xff/, 'jpeg'],
  [/^RIFF.{4}WEBP/s, 'webp'],
  [/^.{4}ftyp(hei|hev|mif1|msf1)/s, 'heic'],
  [/^%PDF/, 'pdf'],
  [/^(II\*\0|MM\0\*)/, 'tiff'],
];

function isFormat(type: string): type is Format {
  return PHOTO_TYPES.includes(`image/${type}`);
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are how gzip, a zip and JSON begin
const CAMPAIGN_FILE = /^(\x1f\x8b|PK|(\xef\xbb\xbf)?\s*\{)/;

/** Whether a file was meant as a photo, even one that will be refused. Its name counts only if its content says nothing. */
export async function seemsPhoto(file: File): Promise<boolean> {
  const start = await file
    .slice(0, 16)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  const head = String.fromCharCode(...new Uint8Array(start));
  if (SIGNATURES.some(([signature]) => signature.test(head))) return true;
  return (
    !CAMPAIGN_FILE.test(head) && (file.type.startsWith('image/') || /\.(hei[cf]|pdf|tiff?|webp)$/i.test(file.name))
  );
}

export function damaged(name: string): string {
  return `"${name}" is damaged or cut short, so it cannot be read. Try copying it again.`;
}

/** Judges a file by its size and its header, whatever it is called, before any time or memory goes on decoding it. */
export async function inspectPhoto(file: File): Promise<Result<Format>> {
  const { name, size } = file;
  if (size === 0) return refuse(`"${name}" is empty.`);
  if (size > MAX_FILE_MB * 1e6) {
    return refuse(`"${name}" is ${Math.ceil(size / 1e6)} MB, and a photo may be at most ${MAX_FILE_MB} MB.`);
  }
  const bytes = await file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => null,
  );
  if (!bytes) return refuse(`"${name}" could not be read. It may be a folder, or have been moved.`);
  const header = imageDimensionsFromData(bytes);
  const head = String.fromCharCode(...bytes.subarray(0, 16));
  const type = header?.type ?? SIGNATURES.find(([signature]) => signature.test(head))?.[1];
  if (!type) return refuse(`"${name}" is not a PNG, JPEG or WebP picture.`);
  if (!isFormat(type))
    return refuse(`"${name}" is in ${type.toUpperCase()} format, which Seriphin cannot read. ${ADVICE}`);
  if (!header) return refuse(damaged(name));
  const { width, height } = header;
  if (width * height <= MAX_MEGAPIXELS * 1e6) return ok(type);
  return refuse(`"${name}" is ${width} by ${height} pixels, and a photo may be at most ${MAX_MEGAPIXELS} megapixels.`);
}
