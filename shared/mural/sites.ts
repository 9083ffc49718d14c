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
import { tightBoundsOf } from './hit.ts';
import type { Mark } from './marks.ts';
import type { Sheet } from './materials.ts';
import { type Mural, SITE_REACH, type Site, sitesLeftToRight } from './mural.ts';
import type { Tally } from './scenery.ts';

const LEAST_GAP = 60;
const HIDE_MARGIN = 200;
export const LENGTHENING = 600;

/** What goes with a location: all that the rules tied to it, and what was drawn or stamped within its picture. */
export function marksOfSite(mural: Mural, site: Site): Mark[] {
  const plot = grow(boxAround([site]), SITE_REACH * 1.25);
  const locked = new Set(mural.layers.filter((layer) => layer.locked).map(({ id }) => id));
  return [...mural.marks.values()].filter((mark) => {
    if (mark.tie) return mark.tie.site === site.id;
    if (locked.has(mark.layer) || !overlaps(plot, boundsOf(mark, mural))) return false;
    const box = tightBoundsOf([mark], mural);
    const away = (other: Site): number => distance(other, centreOf(box));
    return encloses(plot, box) && [...mural.sites.values()].every((other) => away(other) >= away(site));
  });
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
  const counted = marks.filter((mark) => {
    if (mark.show !== 'shown') return false;
    if (mark.tie) return mark.tie.role === tally.role;
    return mark.kind === 'stamp' && mark.symbol === tally.symbol;
  });
  return new Set(counted.map((mark) => mark.tie?.key ?? mark.id)).size;
}

export function nearestSite(mural: Mural, mark: Mark): string | undefined {
  if (mark.tie) return mark.tie.site;
  const centre = centreOf(boundsOf(mark, mural));
  return [...mural.sites.values()].sort((a, b) => distance(a, centre) - distance(b, centre))[0]?.id;
}
