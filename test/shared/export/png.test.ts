import { inflateSync } from 'node:zlib';
import { Transformer } from '@napi-rs/image';
import { expect, test } from 'vitest';
import { packBand, pngOf } from '../../../shared/export/png.ts';
import { scatter } from '../../../shared/mural/scatter.ts';

const pick = scatter(5);
const PICTURES = {
  noise: () => pick(0, 256),
  clear: () => 0,
  white: () => 255,
  mottled: (x, y, channel) => (channel === 3 ? 255 : 120 + x / 9 - y + pick(-2, 2)),
  'blank but for specks': (x, y) => ((x * 7 + y) % 53 === 0 ? pick(0, 256) : 0),
  'the worst for a checksum': (x) => -1 - x,
};
const SHAPES = [
  [1, 1, 1],
  [17, 5, 1],
  [64, 40, 40],
  [1_300, 23, 10],
];

function packed(pixels: Uint8Array, width: number, rows: number) {
  const bands = [];
  for (let start = 0; start < pixels.length; start += 4 * width * rows) {
    const { buffer } = pixels.slice(start, start + 4 * width * rows);
    bands.push(packBand({ pixels: buffer, width, checksumAbove: bands.at(-1)?.checksum }));
  }
  return Buffer.from(pngOf(width, pixels.length / 4 / width, bands));
}

function streamOf(png: Buffer) {
  const parts = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    if (png.toString('latin1', at + 4, at + 8) === 'IDAT')
      parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  return Buffer.concat(parts);
}

test.each(Object.keys(PICTURES))('a PNG in bands gives another reader the same pixels: %s', async (name) => {
  for (const [width, height, rows] of SHAPES) {
    const pixels = new Uint8Array(4 * width * height).map((_, at) =>
      PICTURES[name]((at >> 2) % width, Math.floor(at / 4 / width), at % 4),
    );
    const png = packed(pixels, width, rows);
    // zlib holds it to its checksum, which a PNG reader may pass over.
    expect(inflateSync(streamOf(png))).toHaveLength(pixels.length + height);
    expect((await new Transformer(png).rawPixels()).equals(pixels)).toBe(true);
  }
});

test('what is blank takes next to no room', () => {
  expect(packed(new Uint8Array(4_000_000), 1_000, 500).length).toBeLessThan(100_000);
});
