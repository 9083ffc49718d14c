// From a file to a stamp's shapes. An SVG is only ever shown as an image, which runs no script and loads nothing.
import type { Shape } from '../../../shared/mural/art.ts';
import { type Box, grow, heightOf, widthOf } from '../../../shared/mural/geometry.ts';
import { type Pixels, tracePicture } from '../../../shared/mural/trace-picture.ts';
import { ok, type Refusal, type Result, refuse } from '../../../shared/result.ts';
import { dataAddress } from '../../desktop/print.ts';
import { damaged, inspectPhoto, isCommon, seemsPhoto } from '../../ui/inspect-photo.ts';
import { newContext } from './canvas.ts';

export const STAMP_FILES = '.svg,.svgz,image/png,image/jpeg,image/webp,image/gif';

/** The longer side of what is traced, in pixels. */
const SIDE = 1_400;
const MAX_SVG_MB = 10;
/** In characters of path data, leaving room for the library to rewrite it. */
const MOST_DATA = 1_000_000;

interface Picture {
  image: CanvasImageSource;
  width: number;
  height: number;
  /** The most that it gains from being enlarged. */
  mostScale: number;
}

function wrongKind(name: string): Refusal {
  return refuse(`"${name}" is not an SVG or a PNG. Export it as one of those first.`);
}

/** Inkscape and Illustrator can both save an SVG compressed. */
async function textOf(file: File): Promise<string> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first === 0xff && second === 0xfe) return new TextDecoder('utf-16le').decode(await file.arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return file.text();
  const reader = file
    .stream()
    .pipeThrough(new DecompressionStream('gzip'))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let text = '';
  for (let part = await reader.read(); !part.done && text.length <= MAX_SVG_MB * 1e6; part = await reader.read()) {
    text += part.value;
  }
  return text;
}

async function readSvg(file: File): Promise<Result<Picture>> {
  const { name } = file;
  const tooLarge = refuse(`"${name}" is too large: an SVG may be at most ${MAX_SVG_MB} MB.`);
  if (file.size > MAX_SVG_MB * 1e6) return tooLarge;
  const text = await textOf(file).catch(() => null);
  if (text === null) return damaged(name);
  if (text.length > MAX_SVG_MB * 1e6) return tooLarge;
  if (!/<(\w+:)?svg[\s>]/.test(text)) return wrongKind(name);
  // What is copied out of a web page names no namespace.
  const named = /xmlns(:svg)?\s*=/.test(text) ? text : text.replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"');
  const image = new Image();
  image.src = await dataAddress(new Blob([named], { type: 'image/svg+xml' }));
  return image.decode().then(
    () => ok({ image, width: image.width || SIDE, height: image.height || SIDE, mostScale: Infinity }),
    () => damaged(name),
  );
}

async function readBitmap(file: File): Promise<Result<Picture>> {
  const format = await inspectPhoto(file);
  if (!format.ok) return format;
  if (!isCommon(format.value)) return wrongKind(file.name);
  return createImageBitmap(file).then(
    (image) => ok({ image, width: image.width, height: image.height, mostScale: 2 }),
    () => damaged(file.name),
  );
}

function pixelsOf({ image, width, height, mostScale }: Picture, part: Box): Pixels & { scale: number } {
  const scale = Math.min(mostScale, SIDE / Math.max(widthOf(part), heightOf(part)));
  const context = newContext(Math.ceil(widthOf(part) * scale), Math.ceil(heightOf(part) * scale));
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, -part.minX * scale, -part.minY * scale, width * scale, height * scale);
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  return { data: pixels.data, width: pixels.width, height: pixels.height, scale };
}

/** A drawing is often a small part of its page. */
function drawnPart(picture: Picture): Box | null {
  const { data, width, scale } = pixelsOf(picture, { minX: 0, minY: 0, maxX: picture.width, maxY: picture.height });
  const box = { minX: Infinity, minY: Infinity, maxX: 0, maxY: 0 };
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    if (!data[pixel * 4 + 3]) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    box.minX = Math.min(box.minX, x / scale);
    box.minY = Math.min(box.minY, y / scale);
    box.maxX = Math.max(box.maxX, (x + 1) / scale);
    box.maxY = (y + 1) / scale;
  }
  if (box.maxX === 0) return null;
  // A white drawing that was cropped close would be taken for paper.
  const isWhole = widthOf(box) >= picture.width && heightOf(box) >= picture.height;
  return isWhole ? box : grow(box, 2 / scale);
}

export async function shapesOfFile(file: File): Promise<Result<Shape[]>> {
  const isBitmap = file.size === 0 || (await seemsPhoto(new File([file], '')));
  const picture = await (isBitmap ? readBitmap(file) : readSvg(file));
  if (!picture.ok) return picture;
  const part = drawnPart(picture.value);
  const shapes = part ? tracePicture(pixelsOf(picture.value, part)) : [];
  if (shapes.length === 0) {
    return refuse(
      `"${file.name}" shows nothing. Its drawing must lie on its page, and not be linked from another file.`,
    );
  }
  if (shapes.reduce((sum, { d }) => sum + d.length, 0) <= MOST_DATA) return ok(shapes);
  return refuse(`"${file.name}" is too detailed for a stamp. Use a drawing in flat colours, or paste it as a picture.`);
}
