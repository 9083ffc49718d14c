// A picture's pixels as a few flat shapes, so that it can be a stamp.
import type { Shape } from './art.ts';
import { thinned } from './clip.ts';
import { boxAround, heightOf, widthOf } from './geometry.ts';
import { traceField } from './grain/trace.ts';
import { ringsToPath } from './path-data.ts';
import { blendOf, type Count, inksOf, keyOf } from './picture-inks.ts';
import { type Color, hexOf, lightnessOf } from './rgb.ts';

/** Red, green, blue and alpha, by row. */
export interface Pixels {
  data: Uint8ClampedArray;
  width: number;
  height: number;
}

/** Clear pixels round the picture, since a field's border counts as empty. */
const MARGIN = 2;
/** In pixels: how far an edge is blurred, and so how far each ink runs on under the darker ones. */
const BLUR = 2;
const FAINTEST_ALPHA = 40;
const LEAST_SPECK = 2;

/** Each value becomes the greatest within `BLUR` of it. */
function spread(values: Uint8Array, width: number): Uint8Array {
  return [1, width].reduce((from, stride) => {
    const to = new Uint8Array(from.length);
    for (let at = 0; at < from.length; at++) {
      const value = from[at] ?? 0;
      if (value === 0) continue;
      for (let near = at - BLUR * stride; near <= at + BLUR * stride; near += stride) {
        if (value > (to[near] ?? 255)) to[near] = value;
      }
    }
    return to;
  }, values);
}

interface Survey {
  width: number;
  /** How much of each pixel is covered, out of 255, and by what colour; see `keyOf`. */
  cover: Uint8Array;
  keys: Uint16Array;
  counts: Map<number, Count>;
}

/** A broad area of low alpha is a paler colour. Only at an edge does alpha say how much is covered. */
function surveyOf({ data, width: across, height }: Pixels): Survey {
  const width = across + 2 * MARGIN;
  const placeOf = (pixel: number): number => (Math.floor(pixel / across) + MARGIN) * width + (pixel % across) + MARGIN;
  const cover = new Uint8Array(width * (height + 2 * MARGIN));
  for (let pixel = 0; pixel < across * height; pixel++) cover[placeOf(pixel)] = data[pixel * 4 + 3] ?? 0;
  const strengths = spread(cover, width);
  const keys = new Uint16Array(cover.length);
  const counts = new Map<number, Count>();
  for (let pixel = 0; pixel < across * height; pixel++) {
    const at = placeOf(pixel);
    const strength = strengths[at] ?? 0;
    cover[at] = strength < FAINTEST_ALPHA ? 0 : ((cover[at] ?? 0) * 255) / strength;
    if (!cover[at]) continue;
    const paled = (channel: number): number => 255 - ((255 - (data[pixel * 4 + channel] ?? 0)) * strength) / 255;
    const color: Color = [paled(0), paled(1), paled(2)];
    const key = keyOf(color);
    const count = counts.get(key) ?? { color, pixels: 0, flat: 0 };
    counts.set(key, count);
    keys[at] = key;
    count.pixels++;
    if (keys[at - BLUR] !== key || keys[at - BLUR * width] !== key || keys[at - BLUR * (width + 1)] !== key) continue;
    count.flat++;
    count.color = color;
  }
  return { width, cover, keys, counts };
}

/** The light ink that most of the picture's border is made of, which is its paper and no part of the drawing. */
function paperOf({ width, cover, keys, counts }: Survey, inks: Color[]): Color | undefined {
  const height = cover.length / width;
  const along = (side: number): number[] => Array.from({ length: side - 2 * MARGIN }, (_, step) => MARGIN + step);
  const border = [
    ...along(width).flatMap((x) => [MARGIN * width + x, (height - MARGIN - 1) * width + x]),
    ...along(height).flatMap((y) => [y * width + MARGIN, (y + 1) * width - MARGIN - 1]),
  ].map((at) => cover[at] && counts.get(keys[at] ?? 0)?.color);
  return inks.find((ink, index) => {
    const own = border.filter((color) => color && (blendOf(color, inks)[index] ?? 0) > 0.5);
    return lightnessOf(ink) > 0.8 && own.length > border.length * 0.6;
  });
}

/** From the lightest ink to the darkest. A drawing in one ink has no colour of its own, and so takes any. */
export function tracePicture(pixels: Pixels): Shape[] {
  const survey = surveyOf(pixels);
  const { width, cover, keys, counts } = survey;
  const found = inksOf([...counts.values()]);
  const paper = paperOf(survey, found);
  const drawn = found.filter((ink) => ink !== paper).sort((a, b) => lightnessOf(b) - lightnessOf(a));
  const inks = paper ? [paper, ...drawn] : drawn;
  const blends = [...counts].map(([key, { color }]) => ({ key, shares: blendOf(color, inks) }));

  const shapes = drawn.flatMap((ink): Shape[] => {
    const index = inks.indexOf(ink);
    const [own, withDarker] = [new Float32Array(2 ** 15), new Float32Array(2 ** 15)];
    for (const { key, shares } of blends) {
      own[key] = shares[index] ?? 0;
      withDarker[key] = shares.slice(index).reduce((sum, share) => sum + share);
    }
    const isNear = spread(
      cover.map((share, at) => Number(share * (own[keys[at] ?? 0] ?? 0) > 127)),
      width,
    );
    const values = cover.map((share, at) => (isNear[at] ? share * (withDarker[keys[at] ?? 0] ?? 0) : 0));
    const rings = traceField({ values, width }, 127.5).filter((ring) => {
      const box = boxAround(ring);
      return Math.max(widthOf(box), heightOf(box)) > LEAST_SPECK;
    });
    const d = ringsToPath(thinned(rings, 0.15), 1);
    return d ? [{ d, color: hexOf(ink) }] : [];
  });
  return shapes.length === 1 ? shapes.map(({ d }) => ({ d })) : shapes;
}
