import type { Shape } from './art.ts';
import { type Coat, STAIN_FADE, type Stains } from './coats.ts';
import { transformRings } from './contours.ts';
import { heightOf, IDENTITY, type Matrix, scaleOf, widthOf } from './geometry.ts';
import type { Dots } from './ground/ground.ts';
import { ringsToPath } from './path-data.ts';

function pathElement({ d, color, opacity = 1, evenOdd }: Shape): string {
  const fill = color ? ` fill="${color}"` : '';
  const faded = opacity < 1 ? ` fill-opacity="${opacity}"` : '';
  return `<path${fill}${faded}${evenOdd ? ' fill-rule="evenodd"' : ''} d="${d}"/>`;
}

function stainsElement({ color, opacity, spots }: Stains): string {
  const id = `stain-${color.slice(1)}`;
  const stops = STAIN_FADE.map(
    ([offset, share]) =>
      `<stop offset="${offset}" stop-color="${color}" stop-opacity="${Number((opacity * share).toFixed(3))}"/>`,
  );
  const circles = spots.map(({ x, y, radius }) => `<circle cx="${x}" cy="${y}" r="${radius}"/>`);
  return `<defs><radialGradient id="${id}">${stops.join('')}</radialGradient></defs><g fill="url(#${id})">${circles.join('')}</g>`;
}

export function dotsElement({ d, color, opacity, width, dashes }: Dots): string {
  const line = `stroke="${color}" stroke-opacity="${opacity}" stroke-width="${width}" stroke-dasharray="${dashes.join(' ')}"`;
  return `<path fill="none" ${line} stroke-linecap="round" stroke-linejoin="round" d="${d}"/>`;
}

/** Rings are written where `at` puts them, and in `color`. Any other coat takes both from the group round it. */
export function coatElement(coat: Coat, at: Matrix = IDENTITY, color?: string): string {
  if ('d' in coat) return pathElement(coat);
  if ('spots' in coat) return stainsElement(coat);
  if ('rings' in coat) {
    const isHairline = (coat.width ?? Infinity) * scaleOf(at) < 2;
    return pathElement({ color, ...coat, d: ringsToPath(transformRings(at, coat.rings), isHairline ? 2 : 1) });
  }
  const { box, photo } = coat.photo;
  const place = `x="${box.minX}" y="${box.minY}" width="${widthOf(box)}" height="${heightOf(box)}"`;
  return `<image ${place} preserveAspectRatio="none" href="${photo}"/>`;
}
