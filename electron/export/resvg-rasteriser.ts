import { CompressionType, compressJpeg, FilterType, pngQuantize, Transformer } from '@napi-rs/image';
import type { ExportScene } from '../../shared/export/export-scene.ts';
import { FINE, type Rasteriser, type RasterOptions } from '../../shared/export/image.ts';
import { paintBands } from './bands.ts';

/** How many colours a PNG's palette has at full quality. */
const COLORS = 180;

async function encode(pixels: Uint8Array, { format, width, height, quality }: RasterOptions): Promise<Uint8Array> {
  const image = Transformer.fromRgbaPixels(pixels, width, height);
  const percent = Math.round(quality * 100);
  if (format === 'webp') return image.webp(percent);
  if (format === 'jpeg') return compressJpeg(await image.jpeg(percent));
  const png = await image.png({ compressionType: CompressionType.Default, filterType: FilterType.Adaptive });
  return quality < FINE
    ? pngQuantize(png, { minQuality: 0, colors: Math.round(COLORS * quality ** 2), speed: 10 })
    : png;
}

/** A rasteriser that needs no window. It keeps its last painting, since fitting a size tries that in several ways. */
export function resvgRasteriser(): Rasteriser {
  let last: { scene: ExportScene; key: string; pixels: Uint8Array } | undefined;
  return async (scene, options) => {
    if (options.format === 'rgba') return paintBands(scene, options);
    const key = `${options.width} ${options.backing}`;
    if (last?.scene !== scene || last.key !== key) last = { scene, key, pixels: await paintBands(scene, options) };
    return new Uint8Array(await encode(last.pixels, options));
  };
}
