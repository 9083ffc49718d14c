import { type Box, heightOf, widthOf } from '../mural/geometry.ts';
import type { Mural } from '../mural/mural.ts';
import { writingSvg } from '../mural/svg.ts';
import type { ExportKit } from '../protocol/export-kit.ts';
import { ok, type Result, refuse } from '../result.ts';
import { finish, type Work } from '../work.ts';
import { type ExportScene, exportSceneOf, type Framing } from './export-scene.ts';
import { bytesInWords, FORMATS, type Format, grouped, MIN_WIDTH, type Raster } from './formats.ts';
import { withCreditInside } from './metadata.ts';
import { PRESETS, type Preset, type PresetId } from './presets.ts';
import { psdOf } from './psd.ts';

export interface ExportSource {
  title: string;
  mural: Mural;
  kit: ExportKit;
}

export interface ImageRequest extends Framing {
  preset: PresetId | null;
  /** Null lets the preset choose. With no preset it is PNG. */
  format: Format | null;
  /** With a preset, the most that it may be. Null is twice the sheet's, or the preset's own. */
  width: number | null;
}

export interface Image {
  format: Format;
  width: number;
  height: number;
  bytes: Uint8Array<ArrayBuffer>;
  /** The part of the sheet that it shows, with any legend or credit beneath. */
  area: Box;
  /** What the preset's site will do to it that nobody would expect. */
  caution?: string;
}

/** One try at a raster image. */
export interface RasterOptions {
  /** `rgba` is the pixels themselves. */
  format: Raster | 'rgba';
  width: number;
  height: number;
  /** From 0 to 1. A PNG at `FINE` loses nothing. */
  quality: number;
  /** The colour behind everything, or null to keep transparency. */
  backing: string | null;
}

/** Paints and encodes: with a canvas in the page, with resvg on the command line. */
export type Rasteriser = (scene: ExportScene, options: RasterOptions) => Promise<Uint8Array<ArrayBuffer>>;

export const FINE = 0.9;
/** Captions are hard to read in less than this width, so quality gives way before width does. */
const LEGIBLE = 1_600;
const SQUEEZES = [
  { quality: 0.72, leastWidth: LEGIBLE },
  { quality: 0.62, leastWidth: LEGIBLE },
  { quality: 0.5, leastWidth: LEGIBLE },
  { quality: 0.4, leastWidth: MIN_WIDTH },
];
/** Bytes grow no faster than pixels, so a guess from the area is seldom too small. This much less saves tries. */
const MARGIN = 0.965;
const USUAL_SCALE = 2;
const TABLE = '#1f1a16';

function widestWithin(side: number, crop: Box): number {
  return Math.min(side, Math.floor((side * widthOf(crop)) / heightOf(crop)));
}

function backingOf({ ground }: ExportScene, format: Raster, preset: Preset | null): string | null {
  if (ground === 'white') return '#ffffff';
  if (format !== 'jpeg' && !preset?.flattens) return null;
  return preset === PRESETS.print ? '#ffffff' : TABLE;
}

type Render = (format: Raster, width: number, quality: number) => Promise<Image>;

function sizeOf({ crop }: ExportScene, width: number): { width: number; height: number } {
  return { width, height: Math.max(1, Math.round((width * heightOf(crop)) / widthOf(crop))) };
}

function rendererOf(scene: ExportScene, preset: Preset | null, rasterise: Rasteriser): Render {
  return async (format, width, quality) => {
    const size = sizeOf(scene, width);
    const bytes = await rasterise(scene, { format, ...size, quality, backing: backingOf(scene, format, preset) });
    return { format, ...size, area: scene.crop, bytes: scene.credited ? withCreditInside(bytes, format, size) : bytes };
  };
}

/** The widest image within `limit` bytes, or the smallest that was tried. */
async function fit(
  render: Render,
  [format, ...others]: [Raster, ...Raster[]],
  widest: number,
  limit: number,
): Promise<Image> {
  let image = await render(format, widest, FINE);
  const [next, ...rest] = others;
  if (image.bytes.length <= limit) return image;
  if (next) return fit(render, [next, ...rest], widest, limit);
  for (const { quality, leastWidth } of SQUEEZES) {
    image = await render(format, image.width, quality);
    while (image.bytes.length > limit && image.width > leastWidth) {
      const width = Math.floor(image.width * MARGIN * Math.sqrt(limit / image.bytes.length));
      image = await render(format, Math.max(width, leastWidth), quality);
    }
    if (image.bytes.length <= limit) break;
  }
  return image;
}

function checked(image: Image, preset: Preset | null): Result<Image> {
  if (!preset || image.bytes.length <= (preset.shrinks ?? preset).bytes) return ok(image);
  return refuse(`This ${FORMATS[image.format].name} is ${bytesInWords(image.bytes.length)}. ${preset.note}`);
}

/** As `makeImage`, for a request whose format is SVG. */
export function* makingSvg(source: ExportSource, request: ImageRequest): Work<Result<Image>> {
  const framed = exportSceneOf(source.mural, source.kit, request);
  if (!framed.ok) return framed;
  const { mural, crop, ground } = framed.value;
  const preset = request.preset && PRESETS[request.preset];
  if (preset && !preset.takesSvg) return refuse(`${preset.name} takes no SVG.`);
  const svg = yield* writingSvg(mural, { title: source.title, crop, ground });
  const bytes = new TextEncoder().encode(svg);
  const image: Image = { format: 'svg', width: widthOf(crop), height: heightOf(crop), area: crop, bytes };
  if (!preset?.stripsSvg || !/<(image|pattern) /.test(svg)) return checked(image, preset);
  const caution = `${preset.name} takes photos out of an SVG, and makes its grain flat colour. Choose Best to keep them.`;
  return checked({ ...image, caution }, preset);
}

function widthFor({ crop }: ExportScene, format: Raster | 'psd', asked: number | null): Result<number> {
  const { name, side } = FORMATS[format];
  const widest = widestWithin(side, crop);
  const width = asked ?? Math.min(Math.round(widthOf(crop) * USUAL_SCALE), widest);
  if (width <= widest) return ok(width);
  return refuse(
    `A ${name}’s sides are at most ${grouped(side)} pixels, so this one is at most ${grouped(widest)} wide.`,
  );
}

async function asPsd(scene: ExportScene, asked: number | null, rasterise: Rasteriser): Promise<Result<Image>> {
  const width = widthFor(scene, 'psd', asked);
  if (!width.ok) return width;
  const size = sizeOf(scene, width.value);
  const bytes = await psdOf(scene, async (part) => {
    const backing = backingOf(part, 'png', null);
    return { ...size, data: await rasterise(part, { format: 'rgba', ...size, quality: 1, backing }) };
  });
  return ok({ format: 'psd', ...size, area: scene.crop, bytes });
}

/** The best image that the site takes without shrinking it, or else the best at the width that it shrinks to. */
async function fitPreset(
  render: Render,
  formats: [Raster, ...Raster[]],
  widest: number,
  preset: Preset,
): Promise<Image> {
  const image = await fit(render, formats, widest, preset.bytes);
  const { shrinks } = preset;
  if (!shrinks || image.width >= Math.min(widest, shrinks.width)) return image;
  return fit(render, formats, Math.min(widest, shrinks.width), shrinks.bytes);
}

function withPngCaution(image: Image, { ground }: ExportScene, { name, flattensPngFrom = Infinity }: Preset): Image {
  if (image.format !== 'png' || ground === 'white' || image.bytes.length < flattensPngFrom) return image;
  const caution = `${name} may turn this PNG into a JPEG, which is white where this is clear. Choose WebP to prevent that.`;
  return { ...image, caution };
}

function formatsFor(preset: Preset | null, isClear: boolean, hasWebp: boolean): Raster[] {
  const formats = preset?.formats.filter((format) => hasWebp || format !== 'webp') ?? ['png'];
  return isClear && hasWebp && preset?.flattensPngFrom ? formats.filter((format) => format !== 'png') : formats;
}

/** Throws only what `rasterise` throws. Where it cannot make a WebP, as in Safari, a preset does without. */
export async function makeImage(
  source: ExportSource,
  request: ImageRequest,
  rasterise: Rasteriser,
  hasWebp = true,
): Promise<Result<Image>> {
  if (request.format === 'svg') return finish(makingSvg(source, request));
  const framed = exportSceneOf(source.mural, source.kit, request);
  if (!framed.ok) return framed;
  const scene = framed.value;
  const preset = request.preset && PRESETS[request.preset];
  if (request.width !== null && !(Number.isInteger(request.width) && request.width >= MIN_WIDTH)) {
    return refuse(`The width is a whole number of pixels, ${MIN_WIDTH} or more.`);
  }
  if (request.format === 'psd')
    return preset ? refuse(`${preset.name} takes no PSD.`) : asPsd(scene, request.width, rasterise);

  const isClear = request.ground === 'transparent';
  if (isClear && preset?.flattens) return refuse(`${preset.name} keeps no transparency. Choose another ground.`);
  const wanted = request.format ? [request.format] : formatsFor(preset, isClear, hasWebp);
  const [first, ...others] = wanted.filter((format) => !(isClear && format === 'jpeg'));
  if (!first) return refuse('A JPEG cannot be transparent. Choose PNG or WebP, or another ground.');
  const render = rendererOf(scene, preset, rasterise);
  if (!preset) {
    const width = widthFor(scene, first, request.width);
    return width.ok ? ok(await render(first, width.value, FINE)) : width;
  }
  const widest = Math.min(widestWithin(preset.side, scene.crop), request.width ?? Infinity);
  return checked(withPngCaution(await fitPreset(render, [first, ...others], widest, preset), scene, preset), preset);
}
