import type { Coat } from './coats.ts';
import { boundsOf } from './contours.ts';
import { GAME_ICONS_CREDIT } from './credit.ts';
import { type Box, heightOf, overlaps, scaleOf, widthOf } from './geometry.ts';
import { groundOf } from './ground/grounds.ts';
import { type ArtHolder, TOLERANCE } from './marks/kind.ts';
import { artOf, kindOf, type Mark, textOf } from './marks.ts';
import type { Sheet } from './materials.ts';
import { type Layer, type Mural, stackOf } from './mural.ts';
import { coatElement, dotsElement } from './svg-coats.ts';

/** `own` is the mural's hide or paper. */
export type GroundChoice = 'own' | 'white' | 'transparent';

export interface SvgOptions {
  title: string;
  /** The part of the sheet to show; all of it by default. */
  crop?: Box;
  ground?: GroundChoice;
}

const NOT_IN_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function escapeXml(text: string): string {
  return text.replace(NOT_IN_XML, '').replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function markElement(mark: Mark, mural: ArtHolder): string {
  const coats = kindOf(mark).coats(mark, mural, TOLERANCE / scaleOf(mark.at));
  const elements = coats.map((coat) => coatElement(coat, mark.at, mark.color)).join('');
  if (coats.every((coat) => 'rings' in coat)) return elements;
  const matrix = mark.at.map((value) => Number(value.toFixed(4))).join(' ');
  const label = textOf(mark) ?? mark.tie?.label;
  const named = label ? ` aria-label="${escapeXml(label)}"` : '';
  return `<g fill="${mark.color}" transform="matrix(${matrix})"${named}>${elements}</g>`;
}

export function groundElements(sheet: Sheet): string {
  const { outline, soft, coats } = groundOf(sheet);
  const write = (list: Coat[]): string[] => list.map((coat) => coatElement(coat));
  const beneath = soft && [
    ...write([{ d: outline(sheet), color: soft.color }, ...soft.coats(sheet)]),
    ...soft.mottle.dots(sheet).map(dotsElement),
  ];
  return [...(beneath ?? []), ...write(coats(sheet))].join('\n');
}

function layerElement({ id, name, opacity }: Pick<Layer, 'id' | 'name' | 'opacity'>, content: string): string {
  const faded = opacity < 1 ? ` opacity="${opacity}"` : '';
  const names = `id="layer-${id.replaceAll(':', '-')}" inkscape:groupmode="layer" inkscape:label="${escapeXml(name)}"`;
  return `<g ${names}${faded}>\n${content}\n</g>`;
}

function backdropElement(ground: GroundChoice, sheet: Sheet, crop: Box): string {
  if (ground === 'transparent') return '';
  if (ground === 'own')
    return layerElement({ id: 'ground', name: groundOf(sheet).label, opacity: 1 }, groundElements(sheet));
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
  const credited = [...mural.marks.values()].filter((mark) => artOf(mark, mural)?.credit);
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
    backdropElement(ground, mural.sheet, crop),
    ...stack.map(({ layer, marks }) => layerElement(layer, marks.map((mark) => markElement(mark, mural)).join('\n'))),
    '</svg>\n',
  ]
    .filter(Boolean)
    .join('\n');
}
