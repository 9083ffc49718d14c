import { newId } from '../id.ts';
import type { Shape } from './art.ts';
import type { Change } from './changes.ts';
import { compose, type Matrix, scaleOf } from './geometry.ts';
import { groupsOfCopies, type Path } from './groups.ts';
import type { Patch } from './marks/kind.ts';
import { isProposed, type Mark } from './marks.ts';
import { byDepth, type Mural, stackOf } from './mural.ts';
import { coatsOf, joinOnSheet, poolsOf } from './paint.ts';
import { ringsToPath } from './path-data.ts';

export function adding(marks: Mark[]): Change[] {
  return marks.map((mark) => ({ op: 'add', mark }));
}

export function removing(marks: Mark[]): Change[] {
  return marks.map(({ id }) => ({ op: 'remove', id }));
}

export function patching(marks: Mark[], patch: Patch): Change[] {
  return marks.map(({ id }) => ({ op: 'set', id, patch }));
}

/** The rules' own marks are only hidden, so that they can be brought back after the undo history is gone. */
export function discarding(marks: Mark[]): Change[] {
  const own = marks.filter((mark) => !isProposed(mark));
  return [...removing(own), ...patching(marks.filter(isProposed), { show: 'hidden' })];
}

/** For what no patch can say. Each mark takes the place of the one with its id. */
export function replacing(marks: Mark[]): Change[] {
  return [...removing(marks), ...adding(marks)];
}

/** Up to this many marks are each given their new place, which an undo restores to the last digit. */
const MOST_PLACED = 200;

export function transforming(marks: Mark[], by: Matrix): Change[] {
  if (marks.length > MOST_PLACED) return [{ op: 'move', ids: marks.map(({ id }) => id), by }];
  return marks.map(({ id, at }) => ({ op: 'set', id, patch: { at: compose(by, at) } }));
}

/** Numbers the marks' depths from `first`. Those at one depth stay at one, so that a pool of wash stays whole. */
function ranksOf(marks: Mark[], first: number): (mark: Mark) => number {
  const depths = [...new Set(marks.map(({ z }) => z))].sort((a, b) => a - b);
  const ranks = new Map(depths.map((z, index) => [z, first + index]));
  return ({ z }) => ranks.get(z) ?? first;
}

/** To the very front or back of their layers, keeping their order among themselves. */
export function reordering(mural: Mural, marks: Mark[], to: 'front' | 'back'): Change[] {
  const lowest = (): number => [...mural.marks.values()].reduce((least, { z }) => Math.min(least, z), 0);
  const first = to === 'front' ? mural.topZ + 1 : lowest() - marks.length;
  const depthOf = ranksOf(marks, first);
  return marks.map((mark) => ({ op: 'set', id: mark.id, patch: { z: depthOf(mark) } }));
}

/** A copy is the artist's own: the rules neither count it nor withdraw it. */
export function copiesOf(mural: Mural, marks: Mark[], by: Matrix, inside: Path = []): Mark[] {
  const depthOf = ranksOf(marks, mural.topZ + 1);
  const groupsOf = groupsOfCopies(marks, inside);
  return marks.toSorted(byDepth).map((mark) => {
    const { groups: _, ...looks } = mark;
    const copy: Mark = { ...looks, id: newId(), z: depthOf(mark), at: compose(by, mark.at), show: 'shown', tie: null };
    const groups = groupsOf(mark);
    return groups.length > 0 ? { ...copy, groups } : copy;
  });
}

/** Marks as the shapes of one stamp. If they share one colour, the stamp takes any. */
export function shapesOf(mural: Mural, marks: Mark[]): Shape[] {
  const pools = stackOf(mural.layers, marks).flatMap((entry) => poolsOf(entry.marks));
  const isOneColor = new Set(marks.map(({ color }) => color)).size === 1;
  return pools.flatMap((pool) => {
    const color = isOneColor ? undefined : pool[0].color;
    const own = pool.map((mark) => coatsOf(mark, { art: mural.art }, 0.03 / scaleOf(mark.at)));
    return joinOnSheet(pool, own).flatMap((coat): Shape[] => {
      if ('d' in coat) return [{ color, ...coat }];
      if (!('rings' in coat)) return [];
      const { rings, width: _, ...paint } = coat;
      return rings.length > 0 ? [{ color, ...paint, d: ringsToPath(rings, 2) }] : [];
    });
  });
}
