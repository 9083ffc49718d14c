import type { Box } from '../../../shared/mural/geometry.ts';
import { canGroup, grouping, groupOf, isWithin, leaving, unitsOf } from '../../../shared/mural/groups.ts';
import { tightBoundsOf } from '../../../shared/mural/hit.ts';
import type { Mark } from '../../../shared/mural/marks.ts';
import type { Easel, EaselState } from './easel.ts';
import { commit, isSelectable } from './edits.ts';
import { select } from './selection.ts';

type Chosen = Pick<EaselState, 'selection' | 'entered'>;

/** The group that is all of the selection, if it has parts. */
export function selectedGroup({ selection, entered }: Chosen): string | undefined {
  const [first] = selection;
  return first && selection.length > 1 && unitsOf(selection, entered).length === 1
    ? groupOf(first, entered)
    : undefined;
}

/** A drawing of one of the rules' marks is held together by its tie, and its parts are taken out one by one. */
export function canUngroup(state: Chosen): boolean {
  const group = selectedGroup(state);
  return group !== undefined && !state.selection.some(({ tie }) => tie?.key === group);
}

function enteredMarks({ store, model: { mural } }: Easel): Mark[] {
  const { entered } = store.getState();
  if (entered.length === 0) return [];
  return [...mural.marks.values()].filter((mark) => isWithin(mark, entered) && isSelectable(mural, mark));
}

const boxes = new WeakMap<Mark[], Box>();

/** Kept by the selection, which every edit inside a group renews. */
export function enteredBox(easel: Easel): Box {
  const { selection } = easel.store.getState();
  const box = boxes.get(selection) ?? tightBoundsOf(enteredMarks(easel), easel.model.mural);
  boxes.set(selection, box);
  return box;
}

/** The selection, with what is hidden or locked of its groups, which must not be parted from them. */
function wholeSelection({ store, model: { mural } }: Easel): Mark[] {
  const { selection, entered } = store.getState();
  const chosen = new Set(selection);
  const inside = [...mural.marks.values()].filter((mark) => isWithin(mark, entered));
  return unitsOf(inside, entered).flatMap((unit) => (unit.some((mark) => chosen.has(mark)) ? unit : []));
}

export function groupSelection(easel: Easel): void {
  const { entered } = easel.store.getState();
  const marks = wholeSelection(easel);
  if (canGroup(marks, entered)) commit(easel, grouping(marks, entered));
}

export function ungroupSelection(easel: Easel): void {
  const state = easel.store.getState();
  const group = selectedGroup(state);
  if (group && canUngroup(state)) commit(easel, leaving(wholeSelection(easel), group));
}

export function takeOutSelection(easel: Easel): void {
  const { entered } = easel.store.getState();
  const [group, marks] = [entered.at(-1), wholeSelection(easel)];
  if (!group) return;
  easel.store.setState({ entered: entered.slice(0, -1) });
  commit(easel, leaving(marks, group));
  select(easel, easel.store.getState().selection);
}

export function enterGroup({ store }: Easel): void {
  const state = store.getState();
  const group = selectedGroup(state);
  if (group) store.setState({ entered: [...state.entered, group], selection: [] });
}

/** One group outwards, with the one that was left selected. */
export function leaveGroup(easel: Easel): void {
  const marks = enteredMarks(easel);
  easel.store.setState(({ entered }) => ({ entered: entered.slice(0, -1) }));
  select(easel, marks);
}
