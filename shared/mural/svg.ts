import { finish, visiting, type Work } from '../work.ts';
import type { Coat } from './coats.ts';
import { boundsOf } from './contours.ts';
import { GAME_ICONS_CREDIT } from './credit.ts';
import { type Box, heightOf, overlaps, scaleOf, widthOf } from './geometry.ts';
import { groundOf } from './ground/grounds.ts';
import { TOLERANCE } from './marks/kind.ts';
import { artOf, isFreehand, type Mark, textOf } from './marks.ts';
import type { Sheet } from './materials.ts';
import { type Layer, type Mural, stackOf } from './mural.ts';
import { coatsOf, joinOnSheet, type Pool, poolsOf, type Support } from './paint.ts';
import { coatElement, type Defs, defsElement, dotsElement } from './svg-coats.ts';

/** `own` is the mural's hide or paper. */
export type GroundChoice = 'own' | 'white' | 'transparent';

export interface SvgOptions {
  title: string;
  /** The part of the sheet to show; all of it by default. */
  crop?: Box;
  ground?: GroundChoice;
}

const POOLS_A_STEP = 8;
const NAMESPACES =
  'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"';
const NOT_IN_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function escapeXml(text: string): string {
  return text.replace(NOT_IN_XML, '').replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function labelOf(mark: Mark): string {
  const label = textOf(mark) ?? mark.tie?.label;
  return label ? ` aria-label="${escapeXml(label)}"` : '';
}

/** Art keeps its own coordinates, unless it has a grain, which belongs to the sheet, or a tint of the mark's colour. */
function isSelfContained(coat: Coat): boolean {
  return 'photo' in coat || ('d' in coat && !coat.grain && !coat.tint);
}

export function poolElement(pool: Pool, support: Support, defs: Defs): string {
  const [first] = pool;
  const own = pool.map((mark) => coatsOf(mark, support, TOLERANCE / scaleOf(mark.at)));
  if (own[0]?.every(isSelfContained)) {
    const matrix = first.at.map((value) => Number(value.toFixed(4))).join(' ');
    const elements = own[0].map((coat) => coatElement(coat, defs)).join('');
    return `<g fill="${first.color}" transform="matrix(${matrix})"${labelOf(first)}>${elements}</g>`;
  }
  const coats = joinOnSheet(pool, own);
  const elements = coats.map((coat) =>
    coatElement('photo' in coat ? coat : { ...coat, color: coat.color ?? first.color }, defs),
  );
  return coats.length === 1 && isFreehand(first) ? elements.join('') : `<g${labelOf(first)}>${elements.join('')}</g>`;
}

export function groundElements(sheet: Sheet, defs: Defs): string {
  const { outline, soft, coats } = groundOf(sheet);
  const write = (list: Coat[]): string[] => list.map((coat) => coatElement(coat, defs));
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

function backdropElement(ground: GroundChoice, sheet: Sheet, crop: Box, defs: Defs): string {
  if (ground === 'transparent') return '';
  if (ground === 'own')
    return layerElement({ id: 'ground', name: groundOf(sheet).label, opacity: 1 }, groundElements(sheet, defs));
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

/** True vectors: a path for each coat, lettering as outlines, and nothing from outside the file. */
export function* writingSvg(mural: Mural, { title, crop = mural.sheet, ground = 'own' }: SvgOptions): Work<string> {
  const stack = exportedStack(mural, crop);
  const [width, height] = [widthOf(crop), heightOf(crop)];
  const defs: Defs = new Map();
  const credit = isCredited(mural, crop) ? `<desc>${GAME_ICONS_CREDIT}</desc>` : '';
  const body = [backdropElement(ground, mural.sheet, crop, defs)];
  for (const { layer, marks } of stack) {
    const elements: string[] = [];
    yield* visiting(poolsOf(marks), POOLS_A_STEP, (pool) => elements.push(poolElement(pool, mural, defs)));
    body.push(layerElement(layer, elements.join('\n')));
  }
  return [
    `<svg ${NAMESPACES} width="${width}" height="${height}" viewBox="${crop.minX} ${crop.minY} ${width} ${height}">`,
    `<title>${escapeXml(title)}</title>`,
    credit,
    defsElement(defs),
    ...body,
    '</svg>\n',
  ]
    .filter(Boolean)
    .join('\n');
}

export function muralToSvg(mural: Mural, options: SvgOptions): string {
  return finish(writingSvg(mural, options));
}
