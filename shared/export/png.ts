// A PNG made a band of rows at a time, so that one band can be packed while the next is painted.
import { type Bytes, bigEndian, joined, pngChunk } from './bytes.ts';
import { deflateRows } from './deflate.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const EIGHT_BIT_RGBA = [8, 6, 0, 0, 0];
const ZLIB_HEAD = [0x78, 0x01];
const LAST_BLOCK = [0x03, 0x00];
const FILTER = { left: 1, average: 3 };
const ADLER_BASE = 65_521;
/** Adler's sums stay within 16 bits for this many pixels. */
const PIXELS_A_SUM = 22;
const EVEN_BYTES = 0x00ff00ff;
const HIGH_BITS = 0x80808080 | 0;
const LOW_BITS = 0x7f7f7f7f;

/** Rows of RGBA, and the band that lies above them. */
export interface Rows {
  pixels: ArrayBuffer;
  width: number;
  checksumAbove: number | undefined;
}

export interface Band {
  chunk: Bytes;
  /** Adler's, of all the rows down to its last. */
  checksum: number;
}

/** A band's first row cannot look at the one above. */
function filterOf(row: number): number {
  return row === 0 ? FILTER.left : FILTER.average;
}

/** Replaces a row by what its filter fails to foretell, all four channels at once. */
function filterRow(pixels: Int32Array, start: number, width: number): void {
  for (let at = start + width - 1; at >= start; at--) {
    const pixel = pixels[at] ?? 0;
    const left = at > start ? (pixels[at - 1] ?? 0) : 0;
    const above = start > 0 ? (pixels[at - width] ?? 0) : left;
    const guess = ((left & above) + (((left ^ above) >> 1) & LOW_BITS)) | 0;
    pixels[at] = ((pixel | HIGH_BITS) - (guess & LOW_BITS)) ^ ((pixel ^ ~guess) & HIGH_BITS);
  }
}

function halvesOf(pair: number): number {
  return (pair & 0xffff) + (pair >>> 16);
}

/** Sums two channels at a time, one in each half of a number. */
function withRow(checksum: number, filter: number, row: Int32Array): number {
  let sum = (checksum & 0xffff) + filter;
  let sums = (checksum >>> 16) + sum;
  for (let start = 0; start < row.length; start += PIXELS_A_SUM) {
    const end = Math.min(start + PIXELS_A_SUM, row.length);
    let evens = 0;
    let odds = 0;
    let evenSums = 0;
    let oddSums = 0;
    for (let at = start; at < end; at++) {
      const pixel = row[at] ?? 0;
      evens = (evens + (pixel & EVEN_BYTES)) | 0;
      odds = (odds + ((pixel >> 8) & EVEN_BYTES)) | 0;
      evenSums = (evenSums + evens) | 0;
      oddSums = (oddSums + odds) | 0;
    }
    const late = (odds & 0xffff) + 2 * (evens >>> 16) + 3 * (odds >>> 16);
    sums += 4 * ((end - start) * sum + halvesOf(evenSums) + halvesOf(oddSums)) - late;
    sum += halvesOf(evens) + halvesOf(odds);
  }
  return ((sums % ADLER_BASE) << 16) | (sum % ADLER_BASE);
}

/** Spoils the pixels. */
export function packBand({ pixels: buffer, width, checksumAbove = 1 }: Rows): Band {
  const pixels = new Int32Array(buffer);
  for (let start = pixels.length - width; start >= 0; start -= width) filterRow(pixels, start, width);
  let checksum = checksumAbove;
  for (let start = 0; start < pixels.length; start += width) {
    checksum = withRow(checksum, filterOf(start / width), pixels.subarray(start, start + width));
  }
  return { chunk: pngChunk('IDAT', deflateRows(pixels, width, filterOf)), checksum };
}

export function pngOf(width: number, height: number, bands: Band[]): Bytes {
  return joined(
    SIGNATURE,
    pngChunk('IHDR', bigEndian(width, 4), bigEndian(height, 4), EIGHT_BIT_RGBA),
    pngChunk('sRGB', [0]),
    pngChunk('IDAT', ZLIB_HEAD),
    ...bands.map(({ chunk }) => chunk),
    pngChunk('IDAT', LAST_BLOCK, bigEndian(bands.at(-1)?.checksum ?? 1, 4)),
    pngChunk('IEND'),
  );
}
