// What a tap, a drag or a loop of the fill tool does to the mural.
import { newId } from '../../../shared/id.ts';
import type { Change } from '../../../shared/mural/changes.ts';
import { inflated, sizeOf, without } from '../../../shared/mural/clip.ts';
import { boundsOf } from '../../../shared/mural/contours.ts';
import { adding, patching, removing } from '../../../shared/mural/editing.ts';
import {
  boxAround,
  centreOf,
  distance,
  encloses,
  grow,
  heightOf,
  IDENTITY,
  lerp,
  norm,
  type Point,
  widthOf,
} from '../../../shared/mural/geometry.ts';
import { isInside } from '../../../shared/mural/hit.ts';
import { packArea } from '../../../shared/mural/marks/kind.ts';
import { artOf, type Fill, type Mark } from '../../../shared/mural/marks.ts';
import { type Region, regionFinder } from '../../../shared/mural/regions/regions.ts';
import { isSolidAt } from '../../../shared/mural/regions/walls.ts';
import type { MuralModel } from './model.ts';
import { areaOf, covers, depthFor, fillAt, linesIn, shownIn, type View } from './regions.ts';

/** In screen pixels: how often a drag is asked what it crosses, and half the width of what is only a sliver. */
const PROBE_STEP = 3;
const SLIVER = 3;

/** What is in the bucket, and the layer that it would rather go on. */
export type Paint = Pick<Fill, 'color' | 'texture' | 'opacity' | 'layer'>;

export interface Filling {
  fresh: Fill[];
  /** What was there already, and takes the paint. */
  repainted: Mark[];
}

function lengthOf(path: Point[]): number {
  return path.reduce((sum, point, index) => sum + distance(path[index - 1] ?? point, point), 0);
}

/** Whether a path goes round something, and not across it. */
export function isLoop(path: Point[]): boolean {
  const [first, last, box] = [path[0], path.at(-1), boxAround(path)];
  if (!first || !last || distance(first, last) > norm(widthOf(box), heightOf(box)) * 0.55) return false;
  return sizeOf([path]) > lengthOf(path) ** 2 * 0.01;
}

function fillOf(model: MuralModel, region: Region, point: Point, paint: Paint): Fill[] {
  const rings = packArea(region.area);
  if (!rings) return [];
  const depth = depthFor(model, region, point, paint.layer);
  return [{ kind: 'fill', id: newId(), ...paint, ...depth, at: IDENTITY, show: 'shown', tie: null, rings }];
}

/** What a loop goes round, beneath the lines there. */
export function loopFills(model: MuralModel, loop: Point[], paint: Paint): Fill[] {
  const box = boxAround(loop);
  const lines = linesIn(model, box).filter(({ kind }) => kind !== 'fill');
  return fillOf(model, { area: [loop], lines }, centreOf(box), paint);
}

/** A small fill within the region, such as an eye in a face, stays in sight as the lines do. */
function sparing(model: MuralModel, { area, lines }: Region, pixel: number): Region {
  const { mural } = model;
  const box = grow(boxAround(area.flat()), SLIVER * pixel);
  const fills = shownIn(model, box).filter(
    (mark) => mark.kind === 'fill' && encloses(box, boundsOf(mark, mural)) && covers(area, areaOf(mark, mural)),
  );
  return { area, lines: [...lines, ...fills] };
}

/** Whether a line has been drawn across a fill since, so that the region is only a part of it. */
function isPartOf({ area }: Region, filled: Point[][], pixel: number): boolean {
  return covers(filled, area) && inflated(without(filled, area), -SLIVER * pixel).length > 0;
}

function isLocked({ mural }: MuralModel, mark: Mark): boolean {
  return mural.layers.some(({ id, locked }) => id === mark.layer && locked);
}

/** The stamp, text or pattern whose body is at the point, if it takes a colour. */
function bodyAt(model: MuralModel, point: Point): Mark | undefined {
  const { mural } = model;
  const body = linesIn(model, boxAround([point])).findLast((mark) => isSolidAt(mark, mural, point));
  const isLineOfInk = body?.kind === 'stroke' && body.brush.kind !== 'pattern';
  return body && !isLineOfInk && !artOf(body, mural)?.shapes.every(({ color }) => color) ? body : undefined;
}

function probesAlong(path: Point[], step: number): Point[] {
  return path.flatMap((to, index) => {
    const from = path[index - 1] ?? to;
    const parts = Math.ceil(distance(from, to) / step) || 1;
    return Array.from({ length: parts }, (_, part) => ({
      x: lerp(from.x, to.x, (part + 1) / parts),
      y: lerp(from.y, to.y, (part + 1) / parts),
    }));
  });
}

/** Fills each closed region that the paths cross. A path of one point is a tap, which also recolours what it lands on. */
export function filling(model: MuralModel, paths: Point[][], paint: Paint, view: View): Filling {
  const { mural } = model;
  const [isTap, fresh, repainted] = [paths[0]?.length === 1, [] as Fill[], new Set<Mark>()];
  const regionAt = regionFinder(mural, { ...view, linesIn: (box) => linesIn(model, box) });
  const done: Point[][][] = [];
  for (const point of paths.flatMap((path) => probesAlong(path, PROBE_STEP * view.pixel))) {
    if (done.some((area) => isInside(point, area))) continue;
    const body = isTap ? bodyAt(model, point) : undefined;
    const region = body ? null : regionAt(point);
    // A point under a line may belong to a region and yet lie just outside its area.
    if (!isTap && !(region && isInside(point, region.area))) continue;
    if (region) done.push(region.area);
    const fill = fillAt(model, point);
    const former = body ?? (fill && !(region && isPartOf(region, areaOf(fill, mural), view.pixel)) ? fill : undefined);
    if (former && !isLocked(model, former)) repainted.add(former);
    else if (region) fresh.push(...fillOf(model, former ? region : sparing(model, region, view.pixel), point, paint));
  }
  return { fresh, repainted: [...repainted] };
}

/** Nothing, if the mark has that paint already. */
export function repainting(mark: Mark, { color, texture, opacity }: Paint): Change[] {
  // A fill with no texture may be carved ink, which has to go on holding paint back.
  const isRetextured = mark.kind === 'fill' && mark.texture && (mark.texture !== texture || mark.opacity !== opacity);
  if (isRetextured) return [...removing([mark]), ...adding([{ ...mark, id: newId(), color, texture, opacity }])];
  return mark.color === color ? [] : patching([mark], { color });
}
