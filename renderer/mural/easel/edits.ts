import type { Change } from '../../../shared/mural/changes.ts';
import { boundsOf } from '../../../shared/mural/contours.ts';
import { type Box, overlaps } from '../../../shared/mural/geometry.ts';
import { isWithin } from '../../../shared/mural/groups.ts';
import { kindOf, type Mark } from '../../../shared/mural/marks.ts';
import { materialOf } from '../../../shared/mural/materials.ts';
import type { Layer, Mural } from '../../../shared/mural/mural.ts';
import { isOffGround } from '../../../shared/mural/paint.ts';
import { refitted } from '../../../shared/mural/rescue.ts';
import { type UndoStep, undoing, undoStepOf } from '../../../shared/mural/undo.ts';
import { isBackdrop, yielding } from '../../../shared/mural/yielding.ts';
import { toast } from '../../ui/toasts.tsx';
import { invalidateAreas, noteEdit } from '../paint/tile-cache.ts';
import { type Easel, factsOf } from './easel.ts';
import { type Edit, editModel, isNotable } from './model.ts';

const UNDO_DEPTH = 500;

function looksOf(layers: Layer[]): string {
  return layers.map(({ id, hidden, opacity }) => `${id} ${hidden} ${opacity}`).join();
}

/** A locked backdrop can be selected, from the Layers panel. */
export function isSelectable(mural: Mural, mark: Mark): boolean {
  const layer = mural.layers.find(({ id }) => id === mark.layer);
  return mark.show !== 'hidden' && layer?.hidden === false && (!layer.locked || isBackdrop(mark, mural));
}

function refreshSelection({ store, model: { mural } }: Easel): void {
  const { selection, entered } = store.getState();
  if (selection.length === 0 && entered.length === 0) return;
  const marks = selection.flatMap(({ id }) => mural.marks.get(id) ?? []).filter((mark) => isSelectable(mural, mark));
  const isInside = marks.length > 0 && marks.every((mark) => isWithin(mark, entered));
  store.setState({ selection: marks, entered: isInside ? entered : [] });
}

/** Shows changes on this screen, without saving them. `within` is the only part of the sheet whose look they alter. */
export function show(easel: Easel, changes: readonly Change[], within?: Box): Edit {
  const { model, store, tileCache } = easel;
  const { sheet, layers } = model.mural;
  const edit = editModel(model, changes);
  if (sheet !== model.mural.sheet || looksOf(layers) !== looksOf(model.mural.layers)) invalidateAreas(tileCache);
  else if (within) invalidateAreas(tileCache, [within]);
  else noteEdit(tileCache, model, edit.touched);
  const isInkAlone =
    changes.every(({ op }) => op === 'add' || op === 'set' || op === 'remove' || op === 'move') &&
    !edit.touched.some(({ before, after }) => isNotable(before) || isNotable(after));
  if (!isInkAlone) store.setState(factsOf(model));
  refreshSelection(easel);
  easel.screen.repaint();
  for (const watcher of easel.watchers) watcher(edit);
  return edit;
}

/** This screen's own edit, and with it whatever gives way to it. */
function withYielding(easel: Easel, edit: Edit): Edit {
  const { tied, tracing } = easel.store.getState();
  const changes = yielding(
    easel.model.mural,
    tied.filter(({ id }) => id !== tracing?.guide),
    edit.touched,
  );
  if (changes.length === 0) return edit;
  const { applied, inverse } = show(easel, changes);
  return { ...edit, applied: [...edit.applied, ...applied], inverse: [...inverse, ...edit.inverse] };
}

function noteHistory({ store, history }: Easel): void {
  store.setState({ canUndo: history.undo.length > 0, canRedo: history.redo.length > 0 });
}

function record(easel: Easel, edit: Edit): void {
  if (edit.applied.length === 0) return;
  const { applied, inverse } = withYielding(easel, edit);
  easel.history.undo.push(undoStepOf(easel.model.mural, inverse));
  easel.history.undo.splice(0, easel.history.undo.length - UNDO_DEPTH);
  easel.history.redo = [];
  noteHistory(easel);
  easel.host.submit(applied);
}

/** Anything else depends on the marks that are there already. */
function standsAlone(change: Change): boolean {
  return change.op === 'art' || (change.op === 'add' && change.mark.kind !== 'fill');
}

function offGround(mark: Mark, mural: Mural): string {
  const start = `That lies off the ${materialOf(mural.sheet)}`;
  if (kindOf(mark).staysOnGround?.(mark)) return `${start}, where paint does not show. Undo takes it back.`;
  const isExported = overlaps(boundsOf(mark, mural), mural.sheet);
  return `${start}${isExported ? '' : ', so exports leave it out'}. Undo it, or move it on with Select.`;
}

/** One gesture: shown at once, saved in one transaction, and taken back by one undo. */
export function commit(easel: Easel, changes: Change[]): void {
  if (easel.model.standIn && !changes.every(standsAlone)) {
    toast('The mural is still opening. You can draw on it already, and do that in a moment.');
    return;
  }
  const { mural } = easel.model;
  const edit = show(easel, refitted(mural, changes));
  record(easel, edit);
  const placed = edit.touched.flatMap(({ before, after }) => (after && after.at !== before?.at ? after : []));
  const astray = placed.find((mark) => mark.show === 'shown' && isOffGround(mark, mural));
  if (astray) toast(offGround(astray, mural));
}

/** A gesture whose changes show while the hand is still moving. */
export interface Draft {
  add(changes: Change[], within?: Box): void;
  commit(): void;
  cancel(): void;
}

/** Leaves out the marks that came and went within the gesture. */
function withoutPassing(changes: Change[]): Change[] {
  const added = new Set(changes.flatMap((change) => (change.op === 'add' ? [change.mark.id] : [])));
  const removed = new Set(changes.flatMap((change) => (change.op === 'remove' ? [change.id] : [])));
  return changes.filter((change) => {
    if (change.op === 'add') return !removed.has(change.mark.id);
    return change.op !== 'remove' || !added.has(change.id);
  });
}

export function beginDraft(easel: Easel): Draft {
  const edits: Edit[] = [];
  const inverse = (): Change[] => withoutPassing(edits.toReversed().flatMap((edit) => edit.inverse));
  return {
    add(changes, within) {
      if (changes.length === 0) return;
      edits.push(show(easel, changes, within));
      easel.host.hold(changes);
    },
    commit() {
      const applied = withoutPassing(edits.flatMap((edit) => edit.applied));
      record(easel, { applied, inverse: inverse(), touched: edits.flatMap((edit) => edit.touched) });
      easel.host.release();
    },
    cancel() {
      show(easel, inverse());
      easel.host.release();
    },
  };
}

/** Takes the latest step that still does something. */
function travel(easel: Easel, from: UndoStep[], to: UndoStep[]): void {
  const { mural } = easel.model;
  const passed: UndoStep[] = [];
  for (let step = from.pop(); step; step = from.pop()) {
    const { applied, inverse } = withYielding(easel, show(easel, undoing(mural, step)));
    if (applied.length > 0) {
      to.push(undoStepOf(mural, inverse));
      easel.host.submit(applied);
      break;
    }
    // It alone can bring those marks back, once whoever worked on them since has undone that.
    if (step.inverse.some((change) => change.op === 'add' && !mural.marks.has(change.mark.id))) passed.unshift(step);
  }
  from.push(...passed);
  noteHistory(easel);
}

export function undo(easel: Easel): void {
  easel.screen.interrupt('finish');
  travel(easel, easel.history.undo, easel.history.redo);
}

export function redo(easel: Easel): void {
  easel.screen.interrupt('finish');
  travel(easel, easel.history.redo, easel.history.undo);
}
