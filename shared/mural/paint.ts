// From marks to the coats that a painter draws.
import { overlapOf } from './clip.ts';
import { type Coat, transformCoat } from './coats.ts';
import { boundsOf, contoursOf } from './contours.ts';
import { centreOf, cornersOf, grow, invert, type Point, transformRings } from './geometry.ts';
import { groundOf } from './ground/grounds.ts';
import { isOnHide } from './ground/hide.ts';
import { isInside } from './hit.ts';
import type { ArtHolder } from './marks/kind.ts';
import { kindOf, type Mark } from './marks.ts';
import type { Sheet } from './materials.ts';
import { pathToRings } from './path-data.ts';
import { near, trimmed } from './trim.ts';

/** What marks are painted on and with. A sample stroke has no sheet. */
export interface Support extends ArtHolder {
  sheet?: Sheet;
}

/** A coarse outline may stray a little past its mark's bounds. */
const SLACK = 8;

const edges = new WeakMap<Sheet, Point[][]>();

/** The edge of the hide or paper, as an area. */
function edgeOf(sheet: Sheet): Point[][] {
  const edge =
    edges.get(sheet) ?? (sheet.covered ? [cornersOf(sheet)] : pathToRings(groundOf(sheet).outline(sheet), 12));
  edges.set(sheet, edge);
  return edge;
}

/** Whether none of a mark is on the hide or paper. */
export function isOffGround(mark: Mark, mural: Required<Support>): boolean {
  const [box, edge] = [boundsOf(mark, mural), edgeOf(mural.sheet)];
  if (isOnHide(mural.sheet, box) || isInside(centreOf(box), edge)) return false;
  return overlapOf(contoursOf(mark, mural), edge).length === 0;
}

export function isFlipped({ at: [a, b, c, d] }: Mark): boolean {
  return a * d < b * c;
}

/** The sheet whose edge may cut this mark short. */
function cutterOf(mark: Mark, support: Support): Sheet | undefined {
  const { sheet } = support;
  return sheet && kindOf(mark).staysOnGround?.(mark) && !isOnHide(sheet, boundsOf(mark, support)) ? sheet : undefined;
}

/** Whether `coatsOf` would give other coats for this mark if it lay elsewhere. */
export function dependsOnPlace(mark: Mark, support: Support): boolean {
  return cutterOf(mark, support) !== undefined || (isFlipped(mark) && poolOf(mark) !== undefined);
}

/** In the mark's own coordinates. */
export function coatsOf(mark: Mark, support: Support, tolerance: number): Coat[] {
  const coats = kindOf(mark).coats(mark, support, tolerance);
  if (!dependsOnPlace(mark, support)) return coats;
  const sheet = cutterOf(mark, support);
  const edge = sheet && transformRings(invert(mark.at), near(grow(boundsOf(mark, support), SLACK), edgeOf(sheet)));
  return coats.map((coat) => {
    if (!('rings' in coat)) return coat;
    const rings = edge ? trimmed(coat.rings, edge) : coat.rings;
    // A flipped ring winds the other way, and would cut a hole in its pool.
    return { ...coat, rings: isFlipped(mark) ? rings.map((ring) => ring.toReversed()) : rings };
  });
}

/** Wet marks with the same name here are one pool, if they also lie at the same depth of the same layer. */
export function poolOf(mark: Mark): string | undefined {
  const wetness = kindOf(mark).wetness?.(mark);
  return wetness === undefined ? undefined : `${wetness} ${mark.color} ${mark.show}`;
}

export type Pool = [Mark, ...Mark[]];

/**
 * One layer's marks, back to front, each in a pool of its own unless it is wet. A painter joins the first coats of a
 * pool's marks into one, then the second coats, and so on, so that they show one tone and one rim.
 */
export function poolsOf(marks: Mark[]): Pool[] {
  const open = new Map<string, Pool>();
  const pools: Pool[] = [];
  for (const mark of marks) {
    const name = poolOf(mark);
    const pool = name && open.get(`${name} ${mark.z}`);
    if (pool) pool.push(mark);
    else {
      const own: Pool = [mark];
      pools.push(own);
      if (name) open.set(`${name} ${mark.z}`, own);
    }
  }
  return pools;
}

/** The coats of a pool's marks, each list in its mark's coordinates, as one list in the sheet's. */
export function joinOnSheet(pool: Pool, own: Coat[][]): Coat[] {
  const [coats = [], ...others] = pool.map(({ at }, index) => own[index]?.map((coat) => transformCoat(coat, at)) ?? []);
  return coats.map((coat, index) => {
    const joined = others.flatMap(({ [index]: other }) => (other && 'rings' in other ? other.rings : []));
    return 'rings' in coat && joined.length > 0 ? { ...coat, rings: coat.rings.concat(joined) } : coat;
  });
}
