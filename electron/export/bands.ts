import { renderAsync } from '@resvg/resvg-js';
import type { ExportScene } from '../../shared/export/export-scene.ts';
import type { RasterOptions } from '../../shared/export/image.ts';
import { type Box, heightOf, widthOf } from '../../shared/mural/geometry.ts';
import { muralToSvg } from '../../shared/mural/svg.ts';

const BAND_PIXELS = 4_000_000;
const CHANNELS = 4;

/** The same drawing, sized in whole pixels so that bands meet with no seam. */
function fitted(svg: string, crop: Box, width: number, height: number): string {
  const size = `width="${width}" height="${height}" preserveAspectRatio="none"`;
  // resvg aborts on a faded or clipped group that lies far outside the picture. A clear rectangle holds each inside.
  const anchor = `<rect x="${crop.minX}" y="${crop.minY}" width="${widthOf(crop)}" height="${heightOf(crop)}" fill-opacity="0"/>`;
  return svg
    .replace(/width="[^"]*" height="[^"]*"/, size)
    .replace(/<g [^>]*(?<= )(opacity|clip-path)="[^>]*>/g, `$&${anchor}`);
}

function unpremultiplied(pixels: Uint8Array): Uint8Array {
  for (let start = 0; start < pixels.length; start += CHANNELS) {
    const alpha = pixels[start + 3] ?? 0;
    if (alpha === 0 || alpha === 255) continue;
    for (let at = start; at < start + 3; at++) pixels[at] = Math.round(((pixels[at] ?? 0) * 255) / alpha);
  }
  return pixels;
}

/** The picture as RGBA. resvg is given a strip at a time, since it needs several times the memory of what it paints. */
export async function paintBands(
  { mural, crop: whole, ground }: ExportScene,
  { width, height, backing }: Pick<RasterOptions, 'width' | 'height' | 'backing'>,
  bandPixels = BAND_PIXELS,
): Promise<Uint8Array<ArrayBuffer>> {
  const pixels = new Uint8Array(width * height * CHANNELS);
  const options = { font: { loadSystemFonts: false }, ...(backing && { background: backing }) };
  const yOf = (row: number): number => whole.minY + (row * heightOf(whole)) / height;
  const bandRows = Math.ceil(bandPixels / width);
  for (let top = 0; top < height; top += bandRows) {
    const rows = Math.min(bandRows, height - top);
    const crop = { ...whole, minY: yOf(top), maxY: yOf(top + rows) };
    const band = await renderAsync(fitted(muralToSvg(mural, { title: '', crop, ground }), crop, width, rows), options);
    pixels.set(unpremultiplied(band.pixels), top * width * CHANNELS);
  }
  return pixels;
}
