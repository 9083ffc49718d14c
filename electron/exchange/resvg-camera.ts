import { CompressionType, compressJpeg, FilterType, pngQuantize, Transformer } from '@napi-rs/image';
import { type Camera, FINE, type Shot } from '../../shared/share/image.ts';
import type { Plate } from '../../shared/share/plate.ts';
import { paintBands } from './bands.ts';

/** How many colours a PNG's palette has at full quality. */
const COLORS = 180;

async function encode(pixels: Uint8Array, { format, width, height, quality }: Shot): Promise<Uint8Array> {
  const image = Transformer.fromRgbaPixels(pixels, width, height);
  const percent = Math.round(quality * 100);
  if (format === 'webp') return image.webp(percent);
  if (format === 'jpeg') return compressJpeg(await image.jpeg(percent));
  const png = await image.png({ compressionType: CompressionType.Default, filterType: FilterType.Adaptive });
  return quality < FINE
    ? pngQuantize(png, { minQuality: 0, colors: Math.round(COLORS * quality ** 2), speed: 10 })
    : png;
}

/** A camera that needs no window. It keeps its last painting, since fitting a size tries that in several ways. */
export function resvgCamera(): Camera {
  let last: { plate: Plate; key: string; pixels: Uint8Array } | undefined;
  return async (plate, shot) => {
    const key = `${shot.width} ${shot.backing}`;
    if (last?.plate !== plate || last.key !== key) last = { plate, key, pixels: await paintBands(plate, shot) };
    return new Uint8Array(await encode(last.pixels, shot));
  };
}
