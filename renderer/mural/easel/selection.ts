import { create } from 'zustand';
import type { Art } from '../../../shared/mural/art.ts';
import type { Change } from '../../../shared/mural/changes.ts';
import { boundsOf } from '../../../shared/mural/contours.ts';
import { adding, copiesOf, patching, removing, reordering, transforming } from '../../../shared/mural/editing.ts';
import {
  about,
  type Box,
  boxAround,
  centreOf,
  heightOf,
  type Matrix,
  type Point,
  translation,
  widthOf,
} from '../../../shared/mural/geometry.ts';
import { boxOfSweep, tightBoundsOf, touches } from '../../../shared/mural/hit.ts';
import { artOf, isFreehand, type Mark } from '../../../shared/mural/marks.ts';
import { middleOf, toSheet } from './camera.ts';
import { copyAsPicture } from './copied-picture.ts';
import { chooseTool, type Easel } from './easel.ts';
import { commit } from './edits.ts';
import { layerToDrawOn } from './layers.ts';
import { editableIn } from './model.ts';
import { changeSettings } from './settings.ts';

/** How near a tap must come to ink, in screen pixels. */
const SLOP = 8;
const DUPLICATE_OFFSET = 24;

/** The frontmost ink at a point. A stamp or a caption can also be tapped between its lines. */
export function markAt(easel: Easel, point: Point): Mark | undefined {
  const { mural } = easel.model;
  const sweep = { from: point, to: point, radius: SLOP / easel.store.getState().camera.scale };
  const near = editableIn(easel.model, boxOfSweep(sweep));
  const areaOf = (mark: Mark): number => widthOf(boundsOf(mark, mural)) * heightOf(boundsOf(mark, mural));
  const [smallestArt] = near.filter((mark) => !isFreehand(mark)).sort((a, b) => areaOf(a) - areaOf(b));
  const hit = near.findLast((mark) => touches(mark, mural, sweep));
  // What lies on a wash is meant before the wash.
  return hit && smallestArt && (!isFreehand(hit) || areaOf(hit) > 4 * areaOf(smallestArt))
    ? smallestArt
    : (hit ?? smallestArt);
}

/** Ink that redraws one of the rules' marks is chosen as one thing. */
export function select(easel: Easel, marks: Mark[]): void {
  const { tied, layers } = easel.store.getState();
  const keys = new Set(marks.map(({ tie }) => tie?.key));
  const isOpen = (mark: Mark): boolean =>
    layers.some(({ id, hidden, locked }) => id === mark.layer && !hidden && !locked);
  const fellows = tied.filter((mark) => keys.has(mark.tie?.key) && mark.show !== 'hidden' && isOpen(mark));
  easel.store.setState({ selection: [...new Set([...marks, ...fellows])] });
}

export function selectAnew(easel: Easel, marks: Mark[]): void {
  if (easel.store.getState().tool !== 'lasso') chooseTool(easel, 'select');
  select(easel, marks);
}

export function selectAll(easel: Easel): void {
  const everywhere = boxAround([-Infinity, Infinity].map((far) => ({ x: far, y: far })));
  selectAnew(easel, editableIn(easel.model, everywhere));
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
  changeSelection(easel, removing);
}

/** Loads the brush, and recolours whatever is selected. */
export function chooseColor(easel: Easel, color: string): void {
  changeSettings({ color });
  changeSelection(easel, (marks) => patching(marks, { color }));
}

export function duplicateSelection(easel: Easel): void {
  const { selection, camera } = easel.store.getState();
  const offset = DUPLICATE_OFFSET / camera.scale;
  const copies = copiesOf(easel.model.mural, selection, translation(offset, offset));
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
