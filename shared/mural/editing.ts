import { newId } from '../id.ts';
import type { Shape } from './art.ts';
import type { Change } from './changes.ts';
import { contoursOf, opacityOf } from './contours.ts';
import { compose, type Matrix } from './geometry.ts';
import { isFreehand, type Mark, type Patch } from './marks.ts';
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
    if (isFreehand(mark))
      return [{ d: ringsToPath(contoursOf(mark, mural, 0.03), 2), color, opacity: opacityOf(mark) }];
    const shapes = mural.art.get(mark.art)?.shapes ?? [];
    return shapes.map((shape) => ({ color, ...shape, d: transformPath(shape.d, mark.at) }));
  });
}
