import type { Shape } from './art.ts';
import { type Coat, STAIN_FADE, type Stains } from './coats.ts';
import { heightOf, widthOf } from './geometry.ts';
import { GRAINS, type GrainId } from './grain/grains.ts';
import type { Dots } from './ground/ground.ts';
import { ringsToPath } from './path-data.ts';
import { tinted } from './tint.ts';

/** The elements that others refer to, by id. Writing a coat adds those that it needs. */
export type Defs = Map<string, string>;

function opacityAttribute(opacity: number): string {
  return opacity < 1 ? ` fill-opacity="${Number(opacity.toFixed(3))}"` : '';
}

/** The colour after the address is for a site that strips patterns. */
function grainPaint(grain: GrainId, color: string, defs: Defs): string {
  const id = `${grain}-${color.slice(1)}`;
  if (!defs.has(id)) {
    const { size, layers } = GRAINS[grain];
    const uses = layers.map(([relief, opacity]) => {
      if (!defs.has(relief.id)) defs.set(relief.id, `<path id="${relief.id}" d="${relief.d()}"/>`);
      return `<use xlink:href="#${relief.id}" fill="${color}"${opacityAttribute(opacity)}/>`;
    });
    const tile = `patternUnits="userSpaceOnUse" width="${size}" height="${size}"`;
    defs.set(id, `<pattern id="${id}" ${tile}>${uses.join('')}</pattern>`);
  }
  return `url(#${id}) ${color}`;
}

function pathElement({ d, color, tint, grain, opacity = 1, evenOdd }: Shape, defs: Defs): string {
  if (!d) return '';
  const plain = color && tinted(color, tint);
  const fill = plain ? ` fill="${grain ? grainPaint(grain, plain, defs) : plain}"` : '';
  return `<path${fill}${opacityAttribute(opacity)}${evenOdd ? ' fill-rule="evenodd"' : ''} d="${d}"/>`;
}

function stainsElement({ color, opacity, spots }: Stains, defs: Defs): string {
  const id = `stain-${color.slice(1)}`;
  const stops = STAIN_FADE.map(
    ([offset, share]) =>
      `<stop offset="${offset}" stop-color="${color}" stop-opacity="${Number((opacity * share).toFixed(3))}"/>`,
  );
  defs.set(id, `<radialGradient id="${id}">${stops.join('')}</radialGradient>`);
  const circles = spots.map(({ x, y, radius }) => `<circle cx="${x}" cy="${y}" r="${radius}"/>`);
  return `<g fill="url(#${id})">${circles.join('')}</g>`;
}

export function dotsElement({ d, color, opacity, width, dashes }: Dots): string {
  const line = `stroke="${color}" stroke-opacity="${opacity}" stroke-width="${width}" stroke-dasharray="${dashes.join(' ')}"`;
  return `<path fill="none" ${line} stroke-linecap="round" stroke-linejoin="round" d="${d}"/>`;
}

/** A coat with no colour of its own takes that of the group round it. One with a grain must be in sheet coordinates. */
export function coatElement(coat: Coat, defs: Defs = new Map()): string {
  if ('d' in coat) return pathElement(coat, defs);
  if ('spots' in coat) return stainsElement(coat, defs);
  if ('rings' in coat) {
    const isHairline = (coat.width ?? Infinity) < 2;
    return pathElement({ ...coat, d: ringsToPath(coat.rings, isHairline ? 2 : 1) }, defs);
  }
  const { box, photo } = coat.photo;
  const place = `x="${box.minX}" y="${box.minY}" width="${widthOf(box)}" height="${heightOf(box)}"`;
  // Inkscape 1.2 reads no plain `href`.
  return `<image ${place} preserveAspectRatio="none" xlink:href="${photo}"/>`;
}

export function defsElement(defs: Defs): string {
  return defs.size > 0 ? `<defs>${[...defs.values()].join('\n')}</defs>` : '';
}
