import RBush from 'rbush';
import { applyChange, type Change, marksTouchedBy } from '../../../shared/mural/changes.ts';
import { boundsOf } from '../../../shared/mural/contours.ts';
import type { Box } from '../../../shared/mural/geometry.ts';
import type { Mark } from '../../../shared/mural/marks.ts';
import { type Mural, muralFrom, type Snapshot, stackOf } from '../../../shared/mural/mural.ts';
import type { Touched } from '../../../shared/mural/yielding.ts';
import { newPaintCache, type PaintCache, type Stack } from '../paint/marks.ts';

interface Entry extends Box {
  mark: Mark;
}

/** A mural with the indexes that keep an edit's cost apart from the mural's size. */
export interface MuralModel {
  mural: Mural;
  index: RBush<Entry>;
  entries: Map<string, Entry>;
  /** The marks that the interface keeps count of, by id; see `isNotable`. */
  notable: Map<string, Mark>;
  /** Marks in the hand, which the tiles leave out. */
  lifted: Set<string>;
  paintCache: PaintCache;
  /** A picture of the whole sheet, which stands in for the marks until they arrive. */
  standIn: ImageBitmap | null;
}

export interface Edit {
  /** The changes that still made sense, and the gesture that takes them back. */
  applied: Change[];
  inverse: Change[];
  touched: Touched[];
}

/** Plain ink, which is nearly all of a mural, is nothing to React. */
export function isNotable(mark: Mark | undefined): mark is Mark {
  return mark !== undefined && (mark.tie !== null || mark.kind === 'stamp');
}

function entryOf(mark: Mark, mural: Mural): Entry {
  const { minX, minY, maxX, maxY } = boundsOf(mark, mural);
  return { minX, minY, maxX, maxY, mark };
}

export function modelOf(snapshot: Snapshot): MuralModel {
  const mural = muralFrom(snapshot);
  const entries = snapshot.marks.map((mark) => entryOf(mark, mural));
  return {
    mural,
    index: new RBush<Entry>().load(entries),
    entries: new Map(entries.map((entry) => [entry.mark.id, entry])),
    notable: new Map(snapshot.marks.filter(isNotable).map((mark) => [mark.id, mark])),
    lifted: new Set(),
    paintCache: newPaintCache(mural),
    standIn: null,
  };
}

/** Puts the mural that has arrived beneath whatever was drawn on its stand-in. */
export function fillModel(model: MuralModel, snapshot: Snapshot): void {
  const { mural } = model;
  const marks = [...snapshot.marks.filter(({ id }) => !mural.marks.has(id)), ...mural.marks.values()];
  const filled = modelOf({ ...snapshot, art: [...mural.art.values(), ...snapshot.art], marks });
  model.standIn?.close();
  // The replica and the paint cache hold this very mural.
  Object.assign(model, filled, {
    mural: Object.assign(mural, filled.mural),
    paintCache: model.paintCache,
    lifted: model.lifted,
  });
}

function reindex(model: MuralModel, id: string): Touched {
  const former = model.entries.get(id);
  const after = model.mural.marks.get(id);
  if (former) model.index.remove(former);
  if (after) {
    const entry = entryOf(after, model.mural);
    model.entries.set(id, entry);
    model.index.insert(entry);
  } else model.entries.delete(id);
  if (isNotable(after)) model.notable.set(id, after);
  else model.notable.delete(id);
  return { before: former?.mark, after };
}

/** Passes over a change that has lost its meaning, as when an undo would move a mark that the rules withdrew. */
export function editModel(model: MuralModel, changes: readonly Change[]): Edit {
  const edit: Edit = { applied: [], inverse: [], touched: [] };
  const touched = new Set<string>();
  for (const change of changes) {
    const result = applyChange(model.mural, change);
    if (!result.ok) continue;
    edit.applied.push(change);
    if (result.value) edit.inverse.push(result.value);
    if (change.op === 'remove') model.paintCache.coats.delete(change.id);
    for (const id of marksTouchedBy(model.mural, change)) touched.add(id);
  }
  edit.touched = [...touched].map((id) => reindex(model, id));
  edit.inverse.reverse();
  return edit;
}

/** What can be seen in a box, in painting order. */
export function stackIn(model: MuralModel, box: Box): Stack {
  const marks = model.index.search(box).map(({ mark }) => mark);
  const seen = marks.filter((mark) => mark.show !== 'hidden' && !model.lifted.has(mark.id));
  return stackOf(model.mural.layers, seen);
}

/** What a tool may change in a box, back to front. */
export function editableIn(model: MuralModel, box: Box): Mark[] {
  return stackIn(model, box).flatMap(({ layer, marks }) => (layer.locked ? [] : marks));
}

export function marksTiedTo(model: MuralModel, key: string): Mark[] {
  return [...model.notable.values()].filter(({ tie }) => tie?.key === key);
}
