import { Transformer } from '@napi-rs/image';
import { PNG } from 'pngjs';

/** Opaque, with four bytes a pixel. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array;
}

/** Shows through wherever a picture is transparent. */
const BACKDROP = 64;

/** Averages each square of four pixels. That keeps how much ink lies there, and drops how its edge was smoothed. */
export function halved(png: Buffer): Picture {
  const full = PNG.sync.read(png);
  const [width, height] = [full.width >> 1, full.height >> 1];
  const data = new Uint8Array(width * height * 4).fill(255);
  const seen = (at: number, channel: number) =>
    BACKDROP + ((full.data[at + channel] - BACKDROP) * full.data[at + 3]) / 255;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const top = (y * full.width + x) * 8;
      const bottom = top + full.width * 4;
      for (let channel = 0; channel < 3; channel++) {
        const sum = seen(top, channel) + seen(top + 4, channel) + seen(bottom, channel) + seen(bottom + 4, channel);
        data[(y * width + x) * 4 + channel] = Math.round(sum / 4);
      }
    }
  }
  return { width, height, data };
}

export function toWebp({ data, width, height }: Picture): Buffer {
  return Transformer.fromRgbaPixels(data, width, height).webpLosslessSync();
}

export function fromWebp(webp: Buffer): Picture {
  return PNG.sync.read(new Transformer(webp).pngSync());
}

/** Of 255 levels. Another processor or Chromium rounds each coat of paint its own way, by a level or so. */
const ROUNDING = 2;

/**
 * How far two pictures of one size are apart. `worst` is the largest difference in any channel of any pixel, which finds
 * an edge that moved. `share` is the percentage of pixels that differ by more than rounding, which finds faint grain.
 */
export function differenceOf(a: Picture, b: Picture) {
  let [worst, count] = [0, 0];
  for (let at = 0; at < a.data.length; at += 4) {
    const apart = Math.max(...[0, 1, 2].map((channel) => Math.abs(a.data[at + channel] - b.data[at + channel])));
    worst = Math.max(worst, apart);
    if (apart > ROUNDING) count++;
  }
  return { worst, share: (100 * count) / (a.width * a.height) };
}
