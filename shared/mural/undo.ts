// An undo takes back one's own act, and leaves what anyone has done since.
import { dequal } from 'dequal';
import { groupBy } from '../group-by.ts';
import type { Change } from './changes.ts';
import { adding, removing } from './editing.ts';
import { isSameStroke, respanned } from './ink/spans.ts';
import type { Mark, Stroke } from './marks.ts';
import type { Layer, Mural } from './mural.ts';
import { refitted } from './rescue.ts';

/** The way back from one gesture, and how that gesture left the things that it touched. */
export interface UndoStep {
  inverse: Change[];
  left: Pick<Mural, 'marks' | 'layers' | 'sheet' | 'sites'>;
}

/** Call it as soon as the gesture is applied. */
export function undoStepOf({ marks, layers, sheet, sites }: Mural, inverse: Change[]): UndoStep {
  const touched = inverse.flatMap((change) =>
    change.op === 'set' || change.op === 'remove' ? (marks.get(change.id) ?? []) : [],
  );
  return {
    inverse,
    left: { marks: new Map(touched.map((mark) => [mark.id, mark])), layers, sheet, sites: new Map(sites) },
  };
}

/** A `move` and its undo leave a mark where it was only to within rounding. */
function isAlike(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return dequal(a, b);
  return a.length === b.length && a.every((value, index) => value === b[index] || Math.abs(value - b[index]) < 1e-7);
}

/** The rules retie marks and a rescue changes their layer, and neither is anyone's work. */
function isIntact(left: Mark, now: Mark | undefined): boolean {
  const looksOf = (mark: Mark): unknown => ({ ...mark, at: null, layer: null, tie: null });
  return now !== undefined && isAlike(left.at, now.at) && dequal(looksOf(left), looksOf(now));
}

/** The part of a patch whose fields nobody has changed since, or null. */
function unchangedOf<T, P extends Partial<T>>(patch: P, left: T | undefined, now: T | undefined): P | null {
  const fields = Object.entries(patch).filter(([key]) => isAlike(left?.[key as keyof T], now?.[key as keyof T]));
  return fields.length > 0 ? (Object.fromEntries(fields) as P) : null;
}

function sharedOrder(these: Layer[], those: Layer[]): string {
  return these.flatMap(({ id }) => (those.some((other) => other.id === id) ? id : [])).join();
}

function ownPartOf(change: Change, { left }: UndoStep, mural: Mural): Change | null {
  const layerIn = ({ layers }: UndoStep['left'], id: string): Layer | undefined => layers.find((one) => one.id === id);
  const ifSame = (then: unknown, now: unknown): Change | null => (dequal(then, now) ? change : null);
  switch (change.op) {
    case 'set': {
      const patch = unchangedOf(change.patch, left.marks.get(change.id), mural.marks.get(change.id));
      return patch && { ...change, patch };
    }
    case 'setLayer': {
      const patch = unchangedOf(change.patch, layerIn(left, change.id), layerIn(mural, change.id));
      return patch && { ...change, patch };
    }
    case 'removeLayer':
      return ifSame(layerIn(left, change.id), layerIn(mural, change.id));
    case 'moveLayer':
      return ifSame(sharedOrder(left.layers, mural.layers), sharedOrder(mural.layers, left.layers));
    case 'layers':
      return ifSame(left.layers, mural.layers);
    case 'sheet':
      return ifSame(left.sheet, mural.sheet);
    case 'site':
      return ifSame(left.sites.get(change.site.id), mural.sites.get(change.site.id));
    default:
      return change;
  }
}

function isStroke(mark: Mark): mark is Stroke {
  return mark.kind === 'stroke';
}

/** Gives back what one cut took from each stroke, among the pieces that later cuts have left. */
function mending(mural: Mural, taken: Stroke[], given: Stroke[]): Change[] {
  const strokes = given.filter((one, index) => given.findIndex((other) => isSameStroke(one, other)) === index);
  return strokes.flatMap((stroke) => {
    const piecesIn = (marks: Mark[]): Stroke[] => marks.filter((mark) => isSameStroke(stroke, mark));
    const present = piecesIn([...mural.marks.values()].filter(({ z }) => z === stroke.z));
    const wanted = respanned(present, piecesIn(taken), piecesIn(given));
    const gone = present.filter((piece) => !wanted.includes(piece));
    const isHeldElsewhere = ({ id }: Mark): boolean => mural.marks.has(id) && !gone.some((piece) => piece.id === id);
    const come = wanted.filter((piece) => !present.includes(piece));
    return come.some(isHeldElsewhere) ? [] : [...removing(gone), ...adding(come)];
  });
}

/**
 * The changes that take a step back now. A mark and what replaced it, such as a stroke and its pieces or a text and its
 * new words, share a depth. Where someone has worked on the replacement, they are not simply swapped back.
 */
export function undoing(mural: Mural, step: UndoStep): Change[] {
  const markOf = (change: Change): Mark | undefined => {
    if (change.op === 'add') return change.mark;
    return change.op === 'remove' ? step.left.marks.get(change.id) : undefined;
  };
  const overtaken = new Set<Change>();
  const mends: Change[][] = [];
  for (const swap of groupBy(step.inverse, (change) => markOf(change)?.z).values()) {
    const marksOf = (op: Change['op']): Mark[] => swap.flatMap((change) => (change.op === op && markOf(change)) || []);
    const [taken, given] = [marksOf('remove'), marksOf('add')];
    if (given.length === 0 || taken.every((mark) => isIntact(mark, mural.marks.get(mark.id)))) continue;
    for (const change of swap) overtaken.add(change);
    if (taken.every(isStroke) && given.every(isStroke)) mends.push(mending(mural, taken, given));
  }
  const own = step.inverse.flatMap((change) => (overtaken.has(change) ? [] : (ownPartOf(change, step, mural) ?? [])));
  return refitted(mural, [...own, ...mends.flat()]);
}
