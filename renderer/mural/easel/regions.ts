// Where paint goes when lines hold it: which region, and at what depth.
import { overlapOf, sizeOf, unite } from '../../../shared/mural/clip.ts';
import { boundsOf, contoursOf } from '../../../shared/mural/contours.ts';
import { type Box, boxAround, type Point } from '../../../shared/mural/geometry.ts';
import { packArea } from '../../../shared/mural/marks/kind.ts';
import { artOf, type Fill, type Mark, type Stroke } from '../../../shared/mural/marks.ts';
import { INK_LAYER, LAND_LAYER, type Mural } from '../../../shared/mural/mural.ts';
import { type Region, regionFinder, type Sight } from '../../../shared/mural/regions/regions.ts';
import { isLine, isSolidAt } from '../../../shared/mural/regions/walls.ts';
import { type MuralModel, stackIn } from './model.ts';

/** An area that holds this share of another covers it. */
const MOST = 0.85;
/** Marks slipped under one line go this far apart, so that there is room for a thousand. */
const DEPTH_STEP = 2 ** -10;

export type View = Omit<Sight, 'linesIn'>;
export type Depth = Pick<Mark, 'layer' | 'z'>;

/** Back to front. */
export function shownIn(model: MuralModel, box: Box): Mark[] {
  return stackIn(model, box).flatMap(({ marks }) => marks.filter(({ show }) => show === 'shown'));
}

export function isLandscape(mark: Mark): boolean {
  return mark.layer === LAND_LAYER && mark.kind === 'stamp' && mark.tie !== null;
}

/** A picture that people draw on top of: the land, a portrait, a photo. Its lines hold nothing back. */
function isBackdrop(mark: Mark, mural: Mural): boolean {
  if (mark.kind === 'picture' || isLandscape(mark)) return true;
  return mark.kind === 'stamp' && mark.tie !== null && !!artOf(mark, mural)?.shapes.some(({ color }) => color);
}

export function linesIn(model: MuralModel, box: Box): Mark[] {
  return shownIn(model, box).filter((mark) => isLine(mark) && !isBackdrop(mark, model.mural));
}

export function areaOf(fill: Fill, mural: Mural): Point[][] {
  return unite(contoursOf(fill, mural));
}

export function covers(area: Point[][], other: Point[][]): boolean {
  return sizeOf(overlapOf(area, other)) > sizeOf(other) * MOST;
}

export function fillAt(model: MuralModel, point: Point): Fill | undefined {
  const fills = shownIn(model, boxAround([point])).filter((mark) => mark.kind === 'fill');
  return fills.findLast((fill) => isSolidAt(fill, model.mural, point));
}

/**
 * A place for new paint that begins at `point`: beneath the region's lines, and above its backdrop and the fills that
 * it does not spare. That is the front of `layer` if it can be.
 */
export function depthFor(model: MuralModel, { area, lines }: Region, point: Point, layer: string): Depth {
  const { mural } = model;
  const near = shownIn(model, boxAround(area.flat()));
  const above = new Set(lines);
  const firstLine = near.findIndex((mark) => above.has(mark));
  const floor = near.findLastIndex((mark, index) => {
    if (above.has(mark) || !(mark.kind === 'fill' || isBackdrop(mark, mural))) return false;
    return firstLine < 0 || index < firstLine || isSolidAt(mark, mural, point);
  });
  const ceiling = near.find((mark, index) => index > floor && above.has(mark));
  const heightOf = (id?: string): number => mural.layers.findIndex((each) => each.id === id);
  const isClear = heightOf(near[floor]?.layer) <= heightOf(layer);
  const front = { layer, z: mural.topZ + 1 };
  if (isClear && (!ceiling || heightOf(ceiling.layer) > heightOf(layer))) return front;
  if (!ceiling || mural.layers[heightOf(ceiling.layer)]?.locked) {
    return isClear || mural.layers[heightOf(INK_LAYER)]?.locked ? front : { ...front, layer: INK_LAYER };
  }
  const under = near.findLast((mark) => mark.layer === ceiling.layer && mark.z < ceiling.z)?.z ?? ceiling.z - 1;
  return { layer: ceiling.layer, z: Math.min(under + DEPTH_STEP, (under + ceiling.z) / 2) };
}

/**
 * "Stay inside": what holds a stroke that begins at `point` to its region, or to the fill there if that is smaller.
 * Null where there is neither. Earlier held strokes do not part a region, or it could not be hatched.
 */
export function holderAt(model: MuralModel, point: Point, layer: string, view: View): ((ink: Stroke) => Stroke) | null {
  const outlines = (box: Box): Mark[] => linesIn(model, box).filter((mark) => !(mark.kind === 'stroke' && mark.held));
  const enclosed = regionFinder(model.mural, { ...view, linesIn: outlines })(point);
  const fill = fillAt(model, point);
  const filled = fill && {
    area: areaOf(fill, model.mural),
    lines: outlines(boundsOf(fill, model.mural)).filter((mark) => mark !== fill),
  };
  const region = enclosed && (!filled || covers(filled.area, enclosed.area)) ? enclosed : filled;
  const within = region && packArea(region.area);
  if (!region || !within) return null;
  const depth = depthFor(model, region, point, layer);
  return (ink) => ({ ...ink, ...depth, within, held: true });
}
