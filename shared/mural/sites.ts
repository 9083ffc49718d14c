import type { Change } from './changes.ts';
import { boundsOf } from './contours.ts';
import { transforming } from './editing.ts';
import {
  type Box,
  boxAround,
  centreOf,
  clamp,
  distance,
  encloses,
  grow,
  overlaps,
  type Point,
  transformBox,
  translation,
  unionOf,
} from './geometry.ts';
import { unitsOf } from './groups.ts';
import { tightBoundsOf } from './hit.ts';
import { isProposed, type Mark } from './marks.ts';
import type { Sheet } from './materials.ts';
import { type Mural, SITE_REACH, type Site, sitesLeftToRight } from './mural.ts';
import { STAND_IN, type Tally } from './scenery.ts';

const LEAST_GAP = 60;
const HIDE_MARGIN = 200;
export const LENGTHENING = 600;

export function siteNearest({ sites }: Mural, point: Point): Site | undefined {
  return [...sites.values()].sort((a, b) => distance(a, point) - distance(b, point))[0];
}

/**
 * What goes with a location: all that is tied to it, and what was drawn or stamped within its picture. A group goes or
 * stays whole, but for any part of it that is tied to another location.
 */
export function marksOfSite(mural: Mural, site: Site): Mark[] {
  const plot = grow(boxAround([site]), SITE_REACH * 1.25);
  const locked = new Set(mural.layers.filter((layer) => layer.locked).map(({ id }) => id));
  const isInPlot = (mark: Mark): boolean => {
    if (mark.tie || locked.has(mark.layer) || !overlaps(plot, boundsOf(mark, mural))) return false;
    const box = tightBoundsOf([mark], mural);
    return encloses(plot, box) && siteNearest(mural, centreOf(box))?.id === site.id;
  };
  return unitsOf(mural.marks.values())
    .filter((unit) => unit.some(({ tie }) => tie?.site === site.id) || unit.every(isInPlot))
    .flatMap((unit) => unit.filter(({ tie }) => (tie?.site ?? site.id) === site.id));
}

/** A close-up of a location: its picture and all that the rules laid round it. */
export function areaOfSite(mural: Mural, site: Site, frame?: Box): Box {
  if (frame) return transformBox(translation(site.x, site.y), frame);
  const tied = [...mural.marks.values()].filter((mark) => mark.tie?.site === site.id && mark.show !== 'hidden');
  return grow(unionOf([grow(boxAround([site]), SITE_REACH * 1.4), ...tied.map((mark) => boundsOf(mark, mural))]), 40);
}

/** The nearest place to `wish` that is on the hide and, once the order of the war is locked, short of each neighbour. */
export function allowedPlace(mural: Mural, site: Site, wish: Point, ordered: boolean): Point {
  const room = grow(mural.sheet, -HIDE_MARGIN);
  const row = ordered ? sitesLeftToRight(mural) : [];
  const index = row.findIndex(({ id }) => id === site.id);
  const low = Math.max(room.minX, (row[index - 1]?.x ?? -Infinity) + LEAST_GAP);
  const high = Math.min(room.maxX, (row[index + 1]?.x ?? Infinity) - LEAST_GAP);
  return { x: clamp(wish.x, Math.min(low, site.x), Math.max(high, site.x)), y: clamp(wish.y, room.minY, room.maxY) };
}

export function movingSite(site: Site, marks: Mark[], to: Point): Change[] {
  const moved = { op: 'site', site: { id: site.id, x: to.x, y: to.y } } as const;
  return [moved, ...transforming(marks, translation(to.x - site.x, to.y - site.y))];
}

/** The sheet grows at both ends and nothing moves, so the mural stays in its middle. */
export function lengthened(sheet: Sheet, by: number): Sheet {
  return { ...sheet, minX: sheet.minX - by / 2, maxX: sheet.maxX + by / 2 };
}

/** Shares the hide's length out evenly among the locations, in their order. */
export function spreadingSites(mural: Mural): Change[] {
  const row = sitesLeftToRight(mural);
  const { minX, maxX } = grow(mural.sheet, -HIDE_MARGIN * 0.85);
  return row.flatMap((site, index) => {
    const x = minX + ((maxX - minX) * (index + 0.5)) / row.length;
    return movingSite(site, marksOfSite(mural, site), { x, y: site.y });
  });
}

/** How many of a tally's marks can be seen, whether the rules placed them, or the artist redrew or stamped them. */
export function countDrawn(marks: Mark[], tally: Tally): number {
  const nameOf = (mark: Mark): string[] => {
    const { tie, show, id } = mark;
    if (show !== 'shown') return [];
    if (tie?.role === tally.role) return [tie.key];
    // A stamp beside a location's drawing is part of that drawing, and is a corpse all the same.
    const isFree = !isProposed(mark) && (tie?.role ?? STAND_IN) === STAND_IN;
    return isFree && mark.kind === 'stamp' && mark.symbol === tally.symbol ? [id] : [];
  };
  return new Set(marks.flatMap(nameOf)).size;
}

export function nearestSite(mural: Mural, mark: Mark): string | undefined {
  if (mark.tie) return mark.tie.site;
  return siteNearest(mural, centreOf(boundsOf(mark, mural)))?.id;
}
