import { newId } from '../id.ts';
import type { Shape } from './art.ts';
import type { Change } from './changes.ts';
import { transformRings } from './contours.ts';
import { compose, type Matrix, scaleOf } from './geometry.ts';
import type { Patch } from './marks/kind.ts';
import { kindOf, type Mark } from './marks.ts';
import { byDepth, type Mural, stackOf } from './mural.ts';
import { ringsToPath, transformPath } from './path-data.ts';

export function adding(marks: Mark[]): Change[] {
  return marks.map((mark) => ({ op: 'add', mark }));
}

export function removing(marks: Mark[]): Change[] {
  return marks.map(({ id }) => ({ op: 'remove', id }));
}

export function patching(marks: Mark[], patch: Patch): Change[] {
  return marks.map(({ id }) => ({ op: 'set', id, patch }));
}

export function transforming(marks: Mark[], by: Matrix): Change[] {
  return marks.map(({ id, at }) => ({ op: 'set', id, patch: { at: compose(by, at) } }));
}

/** To the very front or back of their layers, keeping their order among themselves. */
export function reordering(mural: Mural, marks: Mark[], to: 'front' | 'back'): Change[] {
  const lowest = (): number => [...mural.marks.values()].reduce((least, { z }) => Math.min(least, z), 0);
  const first = to === 'front' ? mural.topZ + 1 : lowest() - marks.length;
  return marks.toSorted(byDepth).map(({ id }, index) => ({ op: 'set', id, patch: { z: first + index } }));
}

/** A copy is the artist's own: the rules neither count it nor withdraw it. */
export function copiesOf(mural: Mural, marks: Mark[], by: Matrix): Mark[] {
  return marks.toSorted(byDepth).map((mark, index) => ({
    ...mark,
    id: newId(),
    z: mural.topZ + 1 + index,
    at: compose(by, mark.at),
    show: 'shown',
    tie: null,
  }));
}

/** Marks as the shapes of one stamp. If they share one colour, the stamp takes any. */
export function shapesOf(mural: Mural, marks: Mark[]): Shape[] {
  const inOrder = stackOf(mural.layers, marks).flatMap((entry) => entry.marks);
  const isOneColor = new Set(marks.map(({ color }) => color)).size === 1;
  return inOrder.flatMap((mark) => {
    const color = isOneColor ? undefined : mark.color;
    const coats = kindOf(mark).coats(mark, mural, 0.03 / scaleOf(mark.at));
    return coats.flatMap((coat): Shape[] => {
      if ('d' in coat) return [{ color, ...coat, d: transformPath(coat.d, mark.at) }];
      if (!('rings' in coat)) return [];
      return [{ d: ringsToPath(transformRings(mark.at, coat.rings), 2), color, opacity: coat.opacity }];
    });
  });
}
