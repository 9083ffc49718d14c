import { newId } from '../../../shared/id.ts';
import type { Change } from '../../../shared/mural/changes.ts';
import type { Layer } from '../../../shared/mural/mural.ts';
import { call } from '../../connection/connection.ts';
import { toast } from '../../ui/toasts.tsx';
import { noteEdit, spoilAreas } from '../paint/mosaic.ts';
import { type Easel, factsOf } from './easel.ts';
import { type Edit, editScene, isNotable, sceneOf } from './scene.ts';

const UNDO_DEPTH = 500;

function looksOf(layers: Layer[]): string {
  return layers.map(({ id, hidden, opacity }) => `${id} ${hidden} ${opacity}`).join();
}

function refreshSelection({ store, scene: { mural } }: Easel): void {
  const { selection } = store.getState();
  if (selection.length === 0) return;
  const open = new Set(mural.layers.filter(({ hidden, locked }) => !hidden && !locked).map(({ id }) => id));
  const marks = selection.flatMap(({ id }) => mural.marks.get(id) ?? []);
  store.setState({ selection: marks.filter((mark) => mark.show !== 'hidden' && open.has(mark.layer)) });
}

/** Shows changes on this screen, without saving them. */
export function show(easel: Easel, changes: readonly Change[]): Edit {
  const { scene, store, mosaic } = easel;
  const { sheet, layers } = scene.mural;
  const edit = editScene(scene, changes);
  if (sheet !== scene.mural.sheet || looksOf(layers) !== looksOf(scene.mural.layers)) spoilAreas(mosaic);
  else noteEdit(mosaic, scene, edit.touched);
  const isInkAlone =
    edit.touched.length === changes.length &&
    !edit.touched.some(({ before, after }) => isNotable(before) || isNotable(after));
  if (!isInkAlone) store.setState(factsOf(scene));
  refreshSelection(easel);
  easel.screen.repaint();
  return edit;
}

function noteHistory({ store, history }: Easel): void {
  store.setState({ canUndo: history.undo.length > 0, canRedo: history.redo.length > 0 });
}

/** The screen must not go on showing what is not stored. */
async function reload(easel: Easel): Promise<void> {
  const opened = await call('table.open', { campaign: easel.campaign });
  if (!opened.ok) return;
  easel.screen.interrupt('cancel');
  easel.scene = sceneOf(opened.value.mural);
  easel.store.setState({ ...factsOf(easel.scene), selection: [] });
  spoilAreas(easel.mosaic);
  easel.screen.repaint();
}

async function save(easel: Easel, changes: Change[]): Promise<void> {
  const { store, campaign } = easel;
  easel.unsaved++;
  store.setState({ saving: 'saving' });
  const result = await call('mural.draw', { campaign, id: newId(), changes });
  easel.unsaved--;
  if (!result.ok) {
    store.setState({ saving: 'failed' });
    toast(result.reason);
    await reload(easel);
  } else if (easel.unsaved === 0 && store.getState().saving === 'saving') store.setState({ saving: 'saved' });
}

function record(easel: Easel, { applied, inverse }: Pick<Edit, 'applied' | 'inverse'>): void {
  if (applied.length === 0) return;
  easel.history.undo.push(inverse);
  easel.history.undo.splice(0, easel.history.undo.length - UNDO_DEPTH);
  easel.history.redo = [];
  noteHistory(easel);
  void save(easel, applied);
}

/** One gesture: shown at once, saved in one transaction, and taken back by one undo. */
export function commit(easel: Easel, changes: Change[]): void {
  record(easel, show(easel, changes));
}

/** A gesture whose changes show while the hand is still moving. */
export interface Draft {
  add(changes: Change[]): void;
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
    add: (changes) => void (changes.length > 0 && edits.push(show(easel, changes))),
    commit: () => record(easel, { applied: withoutPassing(edits.flatMap((edit) => edit.applied)), inverse: inverse() }),
    cancel: () => void show(easel, inverse()),
  };
}

function travel(easel: Easel, from: Change[][], to: Change[][]): void {
  for (let gesture = from.pop(); gesture; gesture = from.pop()) {
    const { sites } = easel.scene.mural;
    // Only the rules bring a location back.
    const edit = show(
      easel,
      gesture.filter((change) => change.op !== 'site' || sites.has(change.site.id)),
    );
    if (edit.applied.length === 0) continue;
    to.push(edit.inverse);
    void save(easel, edit.applied);
    break;
  }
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
