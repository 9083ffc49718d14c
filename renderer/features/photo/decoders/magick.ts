import {
  ColorSpace,
  type IMagickImage,
  initializeImageMagick,
  MagickError,
  MagickFormat,
  MagickImage,
  MagickImageCollection,
  MagickReadSettings,
} from '@imagemagick/magick-wasm';
import type { PictureFormat } from '../../../../shared/picture-format.ts';
import { ok, type Result } from '../../../../shared/result.ts';
import { damaged, tooLarge } from '../../../ui/inspect-photo.ts';
import type { Decoded, Job } from './job.ts';

/** It is always told which to expect, so that a file cannot choose among its many other readers. */
const FORMATS: Partial<Record<PictureFormat, MagickFormat>> = {
  heic: MagickFormat.Heic,
  avif: MagickFormat.Avif,
  tiff: MagickFormat.Tiff,
  bmp: MagickFormat.Bmp,
};

/** Only for handing to the browser, which follows the colour profile: a phone's colours are dull without it. */
function asPng(image: IMagickImage): Blob {
  image.autoOrient();
  image.removeProfile('exif');
  if (image.colorSpace !== ColorSpace.sRGB) {
    image.removeProfile('icc');
    image.colorSpace = ColorSpace.sRGB;
  }
  image.settings.setDefine('png:compression-level', '0');
  image.settings.setDefine('png:compression-filter', '0');
  return image.write(image.hasAlpha ? MagickFormat.Png32 : MagickFormat.Png24, (png) => new Blob([png.slice()]));
}

/** Reads a HEIC, AVIF, TIFF or BMP, and sets it upright. */
export async function decode({ file, format, page }: Job, wasm: Uint8Array): Promise<Result<Decoded<Blob>>> {
  await initializeImageMagick(wasm);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const settings = { format: FORMATS[format] };
  const [headers, image] = [MagickImageCollection.create(), MagickImage.create()];
  try {
    headers.ping(bytes, new MagickReadSettings(settings));
    const header = headers[page];
    if (!header) return damaged(file.name);
    const refusal = tooLarge(file.name, header);
    if (refusal) return refusal;
    image.read(bytes, new MagickReadSettings({ ...settings, frameIndex: page, frameCount: 1 }));
    return ok({ image: asPng(image), pages: headers.length });
  } catch (error) {
    if (error instanceof MagickError) return damaged(file.name);
    throw error;
  } finally {
    headers.dispose();
    image.dispose();
  }
}
