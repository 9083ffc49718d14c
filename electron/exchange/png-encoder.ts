// PNG libraries want the whole picture in memory: 700 MB at the largest size. This takes it a band at a time.
import { Readable } from 'node:stream';
import { crc32, createDeflate } from 'node:zlib';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BIT_RGBA = Buffer.from([8, 6, 0, 0, 0]);
const CHANNELS = 4;
const SUB_FILTER = 1;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

function unpremultiply(pixels: Uint8Array): void {
  for (let start = 0; start < pixels.length; start += CHANNELS) {
    const alpha = pixels[start + 3] ?? 0;
    if (alpha === 0 || alpha === 255) continue;
    for (let at = start; at < start + 3; at++) pixels[at] = Math.round(((pixels[at] ?? 0) * 255) / alpha);
  }
}

/** Each row holds every byte's difference from the pixel to its left, which deflates well. */
function scanlines(pixels: Uint8Array, width: number): Uint8Array {
  const stride = width * CHANNELS;
  const lines = new Uint8Array(pixels.length + pixels.length / stride);
  for (let row = 0, to = 0; row < pixels.length; row += stride) {
    lines[to++] = SUB_FILTER;
    for (let x = 0; x < stride; x++) {
      const left = x < CHANNELS ? 0 : (pixels[row + x - CHANNELS] ?? 0);
      lines[to++] = (pixels[row + x] ?? 0) - left;
    }
  }
  return lines;
}

/** `bands` are whole rows of premultiplied RGBA, and are changed in place. */
export async function* encodePng(
  width: number,
  height: number,
  bands: AsyncIterable<Uint8Array>,
): AsyncGenerator<Buffer> {
  async function* lines(): AsyncGenerator<Uint8Array> {
    for await (const band of bands) {
      unpremultiply(band);
      yield scanlines(band, width);
    }
  }
  yield SIGNATURE;
  yield chunk('IHDR', uint32(width), uint32(height), EIGHT_BIT_RGBA);
  const deflated = Readable.from(lines(), { objectMode: false }).compose(createDeflate({ chunkSize: 1 << 18 }));
  for await (const data of deflated) yield chunk('IDAT', data);
  yield chunk('IEND');
}
