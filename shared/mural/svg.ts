import type { Art, Shape } from './art.ts';
import { boundsOf, contoursOf, opacityOf } from './contours.ts';
import { GAME_ICONS_CREDIT } from './credit.ts';
import { type Box, heightOf, overlaps, scaleOf, widthOf } from './geometry.ts';
import { isFreehand, type Mark } from './marks.ts';
import type { Sheet } from './materials.ts';
import { type Layer, type Mural, stackOf } from './mural.ts';
import { ringsToPath } from './path-data.ts';
import { surfaceOf } from './surface.ts';

/** `own` is the mural's hide or paper. */
export type Ground = 'own' | 'white' | 'transparent';

export interface SvgOptions {
  title: string;
  /** The part of the sheet to show; all of it by default. */
  crop?: Box;
  ground?: Ground;
}

const NOT_IN_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function escapeXml(text: string): string {
  return text.replace(NOT_IN_XML, '').replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function pathElement({ d, color, opacity = 1, evenOdd }: Shape): string {
  const fill = color ? ` fill="${color}"` : '';
  const faded = opacity < 1 ? ` fill-opacity="${opacity}"` : '';
  return `<path${fill}${faded}${evenOdd ? ' fill-rule="evenodd"' : ''} d="${d}"/>`;
}

export function artElements({ photo, box, shapes }: Art): string {
  if (!photo) return shapes.map(pathElement).join('');
  const place = `x="${box.minX}" y="${box.minY}" width="${widthOf(box)}" height="${heightOf(box)}"`;
  return `<image ${place} preserveAspectRatio="none" href="${photo}"/>`;
}

function markElement(mark: Mark, mural: Mural): string {
  if (isFreehand(mark)) {
    const isHairline = mark.kind === 'stroke' && mark.brush.size * scaleOf(mark.at) < 2;
    const d = ringsToPath(contoursOf(mark, mural), isHairline ? 2 : 1);
    return pathElement({ d, color: mark.color, opacity: opacityOf(mark) });
  }
  const matrix = mark.at.map((value) => Number(value.toFixed(4))).join(' ');
  const label = mark.kind === 'text' ? mark.lettering.text : mark.tie?.label;
  const named = label ? ` aria-label="${escapeXml(label)}"` : '';
  const art = mural.art.get(mark.art);
  return `<g fill="${mark.color}" transform="matrix(${matrix})"${named}>${art ? artElements(art) : ''}</g>`;
}

function layerElement({ id, name, opacity }: Pick<Layer, 'id' | 'name' | 'opacity'>, content: string): string {
  const faded = opacity < 1 ? ` opacity="${opacity}"` : '';
  const names = `id="layer-${id.replaceAll(':', '-')}" inkscape:groupmode="layer" inkscape:label="${escapeXml(name)}"`;
  return `<g ${names}${faded}>\n${content}\n</g>`;
}

function groundElement(ground: Ground, sheet: Sheet, crop: Box): string {
  if (ground === 'transparent') return '';
  const { label, svg } = surfaceOf(sheet);
  if (ground === 'own') return layerElement({ id: 'ground', name: label, opacity: 1 }, svg(sheet));
  return `<rect x="${crop.minX}" y="${crop.minY}" width="${widthOf(crop)}" height="${heightOf(crop)}" fill="#fff"/>`;
}

/** What an export of `crop`, or with null of everything, shows: no hidden layer or mark, no guide, and no empty layer. */
export function exportedStack(
  mural: Mural,
  crop: Box | null,
  among: Iterable<Mark> = mural.marks.values(),
): { layer: Layer; marks: Mark[] }[] {
  const shown = [...among].filter((mark) => mark.show === 'shown' && (!crop || overlaps(boundsOf(mark, mural), crop)));
  return stackOf(mural.layers, shown).filter(({ marks }) => marks.length > 0);
}

/** Whether an export of `crop` shows art whose licence asks for a credit. */
export function isCredited(mural: Mural, crop: Box): boolean {
  const credited = [...mural.marks.values()].filter((mark) => 'art' in mark && mural.art.get(mark.art)?.credit);
  return exportedStack(mural, crop, credited).length > 0;
}

/** True vectors: one path a stroke, lettering as outlines, and nothing from outside the file. */
export function muralToSvg(mural: Mural, { title, crop = mural.sheet, ground = 'own' }: SvgOptions): string {
  const stack = exportedStack(mural, crop);
  const [width, height] = [widthOf(crop), heightOf(crop)];
  const spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"';
  return [
    `<svg ${spaces} width="${width}" height="${height}" viewBox="${crop.minX} ${crop.minY} ${width} ${height}">`,
    `<title>${escapeXml(title)}</title>`,
    isCredited(mural, crop) ? `<desc>${GAME_ICONS_CREDIT}</desc>` : '',
    groundElement(ground, mural.sheet, crop),
    ...stack.map(({ layer, marks }) => layerElement(layer, marks.map((mark) => markElement(mark, mural)).join('\n'))),
    '</svg>\n',
  ]
    .filter(Boolean)
    .join('\n');
}
