import { create } from 'zustand';
import type { Art } from '../../../shared/mural/art.ts';
import type { Change } from '../../../shared/mural/changes.ts';
import { boundsOf } from '../../../shared/mural/contours.ts';
import { adding, copiesOf, discarding, patching, reordering, transforming } from '../../../shared/mural/editing.ts';
import {
  about,
  type Box,
  boxAround,
  centreOf,
  distance,
  heightOf,
  type Matrix,
  type Point,
  translation,
  widthOf,
} from '../../../shared/mural/geometry.ts';
import { groupOf, isWithin } from '../../../shared/mural/groups.ts';
import { boxOfSweep, type Sweep, tightBoundsOf, touches } from '../../../shared/mural/hit.ts';
import { artOf, isFreehand, type Mark } from '../../../shared/mural/marks.ts';
import { isBackdrop } from '../../../shared/mural/yielding.ts';
import { middleOf, toSheet } from './camera.ts';
import { copyAsPicture } from './copied-picture.ts';
import { chooseTool, type Easel } from './easel.ts';
import { commit, isSelectable } from './edits.ts';
import { layerToDrawOn } from './layers.ts';
import { editableIn } from './model.ts';
import { changeSettings } from './settings.ts';

/** How near a tap must come to ink, in screen pixels. */
const SLOP = 8;
const DUPLICATE_OFFSET = 24;

/** What Select may take in a box, back to front. */
export function choosableIn({ model }: Easel, box: Box): Mark[] {
  return editableIn(model, box).filter((mark) => !isBackdrop(mark, model.mural));
}

/** Those that are in the entered group, or all of them if none is. */
export function preferInside({ store }: Easel, marks: Mark[]): Mark[] {
  const inside = marks.filter((mark) => isWithin(mark, store.getState().entered));
  return inside.length > 0 ? inside : marks;
}

function sweepAt({ store }: Easel, point: Point): Sweep {
  return { from: point, to: point, radius: SLOP / store.getState().camera.scale };
}

/** The frontmost ink at a point. A stamp or a caption can also be tapped between its lines. */
export function markAt(easel: Easel, point: Point): Mark | undefined {
  const { mural } = easel.model;
  const sweep = sweepAt(easel, point);
  const under = choosableIn(easel, boxOfSweep(sweep)).filter(
    (mark) => !isFreehand(mark) || touches(mark, mural, sweep),
  );
  const near = preferInside(easel, under);
  const areaOf = (mark: Mark): number => widthOf(boundsOf(mark, mural)) * heightOf(boundsOf(mark, mural));
  // The smaller is meant before what it lies on, and the nearer of two that are alike.
  const reachOf = (mark: Mark): number => distance(point, centreOf(boundsOf(mark, mural))) + Math.sqrt(areaOf(mark));
  const [art] = near.filter((mark) => !isFreehand(mark)).sort((a, b) => reachOf(a) - reachOf(b));
  const hit = near.findLast((mark) => isFreehand(mark) || touches(mark, mural, sweep));
  // What lies on a wash is meant before the wash.
  return hit && art && (!isFreehand(hit) || areaOf(hit) > 4 * areaOf(art)) ? art : (hit ?? art);
}

export function backdropAt(easel: Easel, point: Point): Mark | undefined {
  const { model } = easel;
  const sweep = sweepAt(easel, point);
  return editableIn(model, boxOfSweep(sweep)).findLast(
    (mark) => isBackdrop(mark, model.mural) && touches(mark, model.mural, sweep),
  );
}

/** Each mark comes with the rest of its group. Choosing nothing, or something outside it, leaves the entered group. */
export function select(easel: Easel, marks: Mark[]): void {
  const { mural } = easel.model;
  let entered = marks.length > 0 ? easel.store.getState().entered : [];
  while (!marks.every((mark) => isWithin(mark, entered))) entered = entered.slice(0, -1);
  const groups = new Set(marks.flatMap((mark) => groupOf(mark, entered) ?? []));
  const isFellow = (mark: Mark): boolean =>
    groups.has(groupOf(mark, entered) ?? '') && isWithin(mark, entered) && isSelectable(mural, mark);
  const fellows = groups.size > 0 ? [...mural.marks.values()].filter(isFellow) : [];
  easel.store.setState({ selection: [...new Set([...marks, ...fellows])], entered });
}

export function selectAnew(easel: Easel, marks: Mark[]): void {
  if (easel.store.getState().tool !== 'lasso') chooseTool(easel, 'select');
  select(easel, marks);
}

/** All but the backdrop, or all that is in the entered group. */
export function selectAll(easel: Easel): void {
  const everywhere = boxAround([-Infinity, Infinity].map((far) => ({ x: far, y: far })));
  selectAnew(easel, preferInside(easel, choosableIn(easel, everywhere)));
}

const boxes = new WeakMap<Mark[], Box>();

export function selectionBox({ store, model }: Easel): Box | null {
  const { selection } = store.getState();
  if (selection.length === 0) return null;
  const box = boxes.get(selection) ?? tightBoundsOf(selection, model.mural);
  boxes.set(selection, box);
  return box;
}

export function changeSelection(easel: Easel, changing: (marks: Mark[]) => Change[]): void {
  const { selection } = easel.store.getState();
  if (selection.length > 0) commit(easel, changing(selection));
}

export function transformSelection(easel: Easel, matrix: Matrix): void {
  const box = selectionBox(easel);
  if (box) changeSelection(easel, (marks) => transforming(marks, about(centreOf(box), matrix)));
}

export function reorderSelection(easel: Easel, to: 'front' | 'back'): void {
  changeSelection(easel, (marks) => reordering(easel.model.mural, marks, to));
}

export function deleteSelection(easel: Easel): void {
  changeSelection(easel, discarding);
}

/** Loads the brush, and recolours whatever is selected. */
export function chooseColor(easel: Easel, color: string): void {
  changeSettings({ color });
  changeSelection(easel, (marks) => patching(marks, { color }));
}

export function duplicateSelection(easel: Easel): void {
  const { selection, camera, entered } = easel.store.getState();
  const offset = DUPLICATE_OFFSET / camera.scale;
  const copies = copiesOf(easel.model.mural, selection, translation(offset, offset), entered);
  commit(easel, adding(copies));
  select(easel, copies);
}

/** It outlives the mural that it came from, so it carries its art. */
export const useClipboard = create<{ marks: Mark[]; art: Art[]; centre: Point }>(() => ({
  marks: [],
  art: [],
  centre: { x: 0, y: 0 },
}));

export function copySelection(easel: Easel): void {
  const { selection } = easel.store.getState();
  const box = selectionBox(easel);
  const art = selection.flatMap((mark) => artOf(mark, easel.model.mural) ?? []);
  if (!box) return;
  useClipboard.setState({ marks: selection, art: [...new Set(art)], centre: centreOf(box) });
  copyAsPicture(selection, easel.model.mural);
}

/** The art that the mural must take in before marks can use it. */
export function bringing({ model }: Easel, art: Art[]): Change[] {
  return art.filter(({ id }) => !model.mural.art.has(id)).map((each) => ({ op: 'art', art: each }));
}

/** Into the middle of the view, each mark on its own layer where that is open. */
export function paste(easel: Easel): void {
  const { marks, art, centre } = useClipboard.getState();
  const { camera, size, layers } = easel.store.getState();
  const fallback = marks.length > 0 && layerToDrawOn(easel, 'ink');
  if (!fallback) return;
  const middle = toSheet(camera, middleOf(size));
  const open = new Set(layers.filter(({ hidden, locked }) => !hidden && !locked).map(({ id }) => id));
  const copies = copiesOf(easel.model.mural, marks, translation(middle.x - centre.x, middle.y - centre.y)).map(
    (mark) => (open.has(mark.layer) ? mark : { ...mark, layer: fallback }),
  );
  commit(easel, [...bringing(easel, art), ...adding(copies)]);
  selectAnew(easel, copies);
}
