import { boundsOf } from '../../../shared/mural/contours.ts';
import { grow, overlaps } from '../../../shared/mural/geometry.ts';
import type { Mark } from '../../../shared/mural/marks.ts';
import { poolOf } from '../../../shared/mural/paint.ts';
import { type MuralModel, stackIn } from './model.ts';

/** A wash this near is joined even if it is not touched, so that a later stroke can bridge the two. */
const REACH = 600;

/** The pool that a new wash runs into: the frontmost of its like nearby, unless it would have to go under something. */
export function poolFor(model: MuralModel, mark: Mark): Mark[] {
  const name = poolOf(mark);
  if (name === undefined) return [];
  const box = boundsOf(mark, model.mural);
  const near = stackIn(model, grow(box, REACH)).find(({ layer }) => layer.id === mark.layer)?.marks ?? [];
  const front = near.findLast((other) => poolOf(other) === name || overlaps(boundsOf(other, model.mural), box));
  return near.filter((other) => other.z === front?.z && poolOf(other) === name);
}

/** New marks, with each wash at the depth of the pool that it runs into, or else of the first of them. */
export function pooled<M extends Mark>(model: MuralModel, marks: M[]): M[] {
  return marks.map((mark) =>
    poolOf(mark) === undefined ? mark : { ...mark, z: (poolFor(model, mark)[0] ?? marks[0] ?? mark).z },
  );
}
