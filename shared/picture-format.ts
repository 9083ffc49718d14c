/** How many of a file's first bytes tell its format. */
export const SIGNATURE_BYTES = 32;

const SIGNATURES = [
  ['png', /^.PNG/s],
  ['jpeg', /^\xff\xd8\xff/],
  ['webp', /^RIFF.{4}WEBP/s],
  ['gif', /^GIF8[79]a/],
  ['bmp', /^BM.{13}\0\0\0/s],
  // Both may begin with the brand of HEIF at large, and name their own after it.
  ['avif', /^.{4}ftyp(.{4})*avi[fs]/s],
  ['heic', /^.{4}ftyp(hei|hev|mif1|msf1)/s],
  ['tiff', /^(II[*+]\0|MM\0[*+])/],
  ['pdf', /^%PDF/],
] as const;

export type PictureFormat = (typeof SIGNATURES)[number][0];

export const PICTURE_FORMATS = SIGNATURES.map(([format]) => format);

/** What phones and scanners write, known by how it begins. */
export function pictureFormatOf(bytes: Uint8Array): PictureFormat | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  return SIGNATURES.find(([, signature]) => signature.test(head))?.[0];
}
