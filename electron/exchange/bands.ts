import { renderAsync } from '@resvg/resvg-js';
import { type Box, heightOf, widthOf } from '../../shared/mural/geometry.ts';
import { muralFrom } from '../../shared/mural/mural.ts';
import { muralToSvg } from '../../shared/mural/svg.ts';
import type { PngJob } from './png.ts';

const BAND_PIXELS = 4_000_000;

/** The same drawing, sized in whole pixels so that bands meet with no seam. */
function fitted(svg: string, crop: Box, width: number, height: number): string {
  const size = `width="${width}" height="${height}" preserveAspectRatio="none"`;
  // resvg aborts on a faded or clipped group that lies far outside the picture. A clear rectangle holds each inside.
  const anchor = `<rect x="${crop.minX}" y="${crop.minY}" width="${widthOf(crop)}" height="${heightOf(crop)}" fill-opacity="0"/>`;
  return svg
    .replace(/width="[^"]*" height="[^"]*"/, size)
    .replace(/<g [^>]*(?<= )(opacity|clip-path)="[^>]*>/g, `$&${anchor}`);
}

/** Strips of the picture from the top down, as premultiplied RGBA. Only one is in memory at a time. */
export async function* paintBands(
  { mural: snapshot, width, height }: PngJob,
  bandPixels = BAND_PIXELS,
): AsyncGenerator<Uint8Array> {
  const mural = muralFrom(snapshot);
  const { sheet } = mural;
  const yOf = (row: number): number => sheet.minY + (row * heightOf(sheet)) / height;
  const bandRows = Math.ceil(bandPixels / width);
  for (let top = 0; top < height; top += bandRows) {
    const rows = Math.min(bandRows, height - top);
    const crop = { ...sheet, minY: yOf(top), maxY: yOf(top + rows) };
    const svg = fitted(muralToSvg(mural, { title: '', crop }), crop, width, rows);
    yield (await renderAsync(svg, { font: { loadSystemFonts: false } })).pixels;
  }
}
