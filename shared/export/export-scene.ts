import { ART_SIZE, type Art } from '../mural/art.ts';
import { boundsOf } from '../mural/contours.ts';
import {
  type Box,
  centreOf,
  encloses,
  grow,
  heightOf,
  type Matrix,
  translation,
  unionOf,
  widthOf,
} from '../mural/geometry.ts';
import { groundOf } from '../mural/ground/grounds.ts';
import { tightBoundsOf } from '../mural/hit.ts';
import type { Mark, Stamp } from '../mural/marks.ts';
import { kindOf } from '../mural/marks.ts';
import { type Mural, newLayer, RULES_LAYER } from '../mural/mural.ts';
import { areaOfSite } from '../mural/sites.ts';
import { exportedStack, type GroundChoice, isCredited } from '../mural/svg.ts';
import type { ExportKit, Legend } from '../protocol/export-kit.ts';
import { ok, type Result, refuse } from '../result.ts';

/** What an image shows. */
export interface Framing {
  /** Null for the whole mural. */
  site: string | null;
  ground: GroundChoice;
  legend: boolean;
  /** The whole mural widens to take in what lies beyond its sheet. */
  beyond?: boolean;
  /** The ids of the only marks to show, which the picture then closes in on. */
  only?: string[] | undefined;
  /** A rectangle of the sheet to show, in place of what the rest would give. */
  crop?: Box | undefined;
}

/** A mural ready to be painted, with its legend and credit as layers of its own, so that every painter shows them alike. */
export interface ExportScene {
  mural: Mural;
  crop: Box;
  ground: GroundChoice;
  credited: boolean;
}

export const WHOLE_MURAL: Framing = { site: null, ground: 'own', legend: false };

/** Reads on white, on the hide and on a dark page. */
const CREDIT_COLOR = '#8c785c';
/** The credit's em and its height over the lower edge, as shares of the image's width. */
const CREDIT = { whole: { em: 1 / 140, rise: 1 / 200 }, closeUp: { em: 1 / 44, rise: 1 / 60 } };

/** Round a selection: a share of its longer side, and the least in sheet units. */
const [MARGIN, LEAST_MARGIN] = [0.04, 8];

interface Figure {
  art: Art;
  at: Matrix;
  color: string;
}

function withLayer(mural: Mural, name: string, figures: Figure[]): Mural {
  const layer = `export:${name.toLowerCase()}`;
  const [art, marks] = [new Map(mural.art), new Map(mural.marks)];
  for (const [z, figure] of figures.entries()) {
    const id = `${layer}:${z}`;
    const stamp: Stamp = { ...figure, kind: 'stamp', id, layer, z, show: 'shown', tie: null, art: figure.art.id };
    art.set(figure.art.id, figure.art);
    marks.set(id, stamp);
  }
  return { ...mural, art, marks, layers: [...mural.layers, newLayer(layer, name)] };
}

/** Lengthens the picture by a card, which covers whatever lies there. */
function cardBelow({ mural, crop: picture, ground }: ExportScene, height: number): { crop: Box; card: Figure } {
  const crop = { ...picture, maxY: picture.maxY + Math.ceil(height) };
  // The card runs past the crop, so that its edges are never half covered.
  const box = { minX: 0, minY: 0, maxX: widthOf(crop) + 4, maxY: Math.ceil(height) + 2 };
  const card: Figure = {
    art: { id: 'export:card', box, shapes: [{ d: `M0 0h${box.maxX}v${box.maxY}H0z` }] },
    at: translation(picture.minX - 2, picture.maxY),
    color: ground === 'white' ? '#ffffff' : groundOf(mural.sheet).card,
  };
  return { crop, card };
}

function withLegend(scene: ExportScene, { width, height, pieces }: Legend): ExportScene {
  const { minX, maxY: top } = scene.crop;
  const zoom = widthOf(scene.crop) / width;
  const { crop, card } = cardBelow(scene, height * zoom);
  const figures = pieces.map(({ art, color, scale, x, y }): Figure => {
    return { art, color, at: [scale * zoom, 0, 0, scale * zoom, minX + x * zoom, top + y * zoom] };
  });
  return { ...scene, crop, mural: withLayer(scene.mural, 'Legend', [card, ...figures]) };
}

/** `needsCard` when no margin or legend leaves it a clear place. */
function withCredit(scene: ExportScene, art: Art, { em, rise }: typeof CREDIT.whole, needsCard: boolean): ExportScene {
  const span = Math.min(widthOf(scene.crop), heightOf(scene.crop) * 2);
  const below = needsCard ? cardBelow(scene, span * (em + 1.5 * rise)) : null;
  const { crop } = below ?? scene;
  const scale = (span * em) / ART_SIZE;
  const credit: Figure = {
    art,
    at: [scale, 0, 0, scale, centreOf(crop).x, crop.maxY - span * rise],
    color: CREDIT_COLOR,
  };
  return {
    ...scene,
    crop,
    credited: true,
    mural: withLayer(scene.mural, 'Credit', below ? [below.card, credit] : [credit]),
  };
}

/** Leaves out the other captions and the neighbours' stamps, which a close-up would cut through. Ink and the land stay. */
function alone(mural: Mural, site: string, isFramed: boolean): Mural {
  const isScrap = ({ tie, kind, layer }: Mark): boolean => {
    if (!tie || tie.site === site) return false;
    if (kind !== 'stamp') return kind === 'text';
    return isFramed ? layer === RULES_LAYER : tie.site !== undefined;
  };
  return { ...mural, marks: new Map([...mural.marks].filter(([, mark]) => !isScrap(mark))) };
}

function wholeUnits({ minX, minY, maxX, maxY }: Box): Box {
  return { minX: Math.floor(minX), minY: Math.floor(minY), maxX: Math.ceil(maxX), maxY: Math.ceil(maxY) };
}

type Shown = Pick<ExportScene, 'mural' | 'crop'>;

function closeUp(mural: Mural, { story, frames }: ExportKit, id: string): Result<Shown> {
  const site = mural.sites.get(id);
  if (site) {
    const frame = frames?.[id];
    return ok({ mural: alone(mural, id, frame !== undefined), crop: wholeUnits(areaOfSite(mural, site, frame)) });
  }
  const area = story.places.find((place) => place.site === id)?.area;
  return area ? ok({ mural, crop: wholeUnits(area) }) : refuse('That place is not on the mural.');
}

/** The box round some marks, with a little room to spare. */
export function frameRound(marks: Mark[], mural: Mural): Box {
  const box = tightBoundsOf(marks, mural);
  return wholeUnits(grow(box, Math.max(LEAST_MARGIN, MARGIN * Math.max(widthOf(box), heightOf(box)))));
}

function selected(mural: Mural, ids: string[]): Result<Shown> {
  const chosen = ids.flatMap((id) => mural.marks.get(id) ?? []);
  const marks = exportedStack(mural, null, chosen).flatMap((entry) => entry.marks);
  if (marks.length === 0) return refuse('Nothing that is selected would show: guides are left out.');
  const alone = { ...mural, marks: new Map(marks.map((mark) => [mark.id, mark])) };
  return ok({ mural: alone, crop: frameRound(marks, mural) });
}

/** The box round the sheet and all that shows beyond it, or null if nothing does. */
export function overflowOf(mural: Mural): Box | null {
  const isOut = (box: Box): boolean => !encloses(mural.sheet, box);
  const loose = [...mural.marks.values()].filter(
    (mark) => !kindOf(mark).staysOnGround?.(mark) && isOut(boundsOf(mark, mural)),
  );
  const shown = exportedStack(mural, null, loose).flatMap(({ marks }) => marks);
  const box = unionOf([mural.sheet, ...shown.map((mark) => tightBoundsOf([mark], mural))]);
  return encloses(grow(mural.sheet, 1), box) ? null : wholeUnits(box);
}

function subjectOf(mural: Mural, kit: ExportKit, { site, only, beyond }: Framing): Result<Shown> {
  if (only) return selected(mural, only);
  if (site !== null) return closeUp(mural, kit, site);
  return ok({ mural, crop: (beyond && overflowOf(mural)) || mural.sheet });
}

export function exportSceneOf(mural: Mural, kit: ExportKit, framing: Framing): Result<ExportScene> {
  const { site, ground, only, crop } = framing;
  const shown = subjectOf(mural, kit, framing);
  if (!shown.ok) return shown;
  const bare: ExportScene = { ...shown.value, ...(crop && { crop: wholeUnits(crop) }), ground, credited: false };
  const isCutOut = Boolean(only ?? crop);
  const legend = framing.legend && !isCutOut && kit.legends.find((one) => one.site === site);
  const scene = legend ? withLegend(bare, legend) : bare;
  if (!isCredited(scene.mural, scene.crop)) return ok(scene);
  const isPart = isCutOut || site !== null;
  return ok(withCredit(scene, kit.credit, isPart ? CREDIT.closeUp : CREDIT.whole, isPart && !legend));
}
