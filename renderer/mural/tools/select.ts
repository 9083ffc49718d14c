import { boundsOf } from '../../../shared/mural/contours.ts';
import { transforming } from '../../../shared/mural/editing.ts';
import {
  type Box,
  boxAround,
  cornersOf,
  distance,
  heightOf,
  holds,
  type Matrix,
  type Point,
  transformPoint,
  translation,
  widthOf,
} from '../../../shared/mural/geometry.ts';
import { unitsOf } from '../../../shared/mural/groups.ts';
import { isCaught } from '../../../shared/mural/hit.ts';
import type { Mark } from '../../../shared/mural/marks.ts';
import type { Site } from '../../../shared/mural/mural.ts';
import { allowedPlace, marksOfSite, movingSite } from '../../../shared/mural/sites.ts';
import { isBackdrop } from '../../../shared/mural/yielding.ts';
import { toast } from '../../ui/toasts.tsx';
import { toScreen, toSheet } from '../easel/camera.ts';
import type { Easel, EaselState } from '../easel/easel.ts';
import { enterGroup } from '../easel/groups.ts';
import { backdropAt, choosableIn, markAt, preferInside, select, selectionBox } from '../easel/selection.ts';
import { carry } from './carry.ts';
import { type Drag, type Input, TAP_TRAVEL, type Tool } from './drag.ts';
import { frameOf, HANDLE_REACH, handleAt, pulling } from './handles.ts';

type Loop = 'box' | 'lasso';

const DOUBLE_TAP_MS = 450;

let lastTap = { at: { x: 0, y: 0 }, time: -Infinity };

function toggled({ selection, entered }: EaselState, mark: Mark): Mark[] {
  if (!selection.includes(mark)) return [...selection, mark];
  return unitsOf(selection, entered).flatMap((unit) => (unit.includes(mark) ? [] : unit));
}

/** A tap on the backdrop takes it only when there is nothing to let go of. */
function tap(easel: Easel, input: Input): void {
  const state = easel.store.getState();
  const isSecond =
    performance.now() - lastTap.time < DOUBLE_TAP_MS && distance(lastTap.at, input.screen) < HANDLE_REACH;
  lastTap = { at: input.screen, time: isSecond ? -Infinity : performance.now() };
  const isIdle = state.selection.length + state.entered.length === 0 && !isSecond;
  const mark = markAt(easel, input) ?? (isIdle ? backdropAt(easel, input) : undefined);
  if (!mark) select(easel, input.shift ? state.selection : []);
  else if (input.shift) select(easel, toggled(state, mark));
  else {
    if (isSecond && state.selection.includes(mark)) enterGroup(easel);
    select(easel, [mark]);
  }
}

function drawLoop(easel: Easel, start: Input, shape: Loop): Drag {
  const { store } = easel;
  const trail: Point[] = [start];
  const { camera } = store.getState();
  // A box is square to the screen, however the sheet is turned.
  const box = (): Box => boxAround([start, trail.at(-1) ?? start].map((point) => toScreen(camera, point)));
  const loop = (): Point[] => (shape === 'box' ? cornersOf(box()).map((at) => toSheet(camera, at)) : [...trail]);
  const kept = start.shift ? store.getState().selection : [];
  return {
    move: (input) => void trail.push(input),
    show: () => store.setState({ loop: loop(), selection: kept }),
    cancel: () => store.setState({ loop: null }),
    finish() {
      const drawn = loop();
      const caught = choosableIn(easel, boxAround(drawn)).filter((mark) => isCaught(mark, easel.model.mural, drawn));
      store.setState({ loop: null });
      select(easel, [...kept, ...preferInside(easel, caught)]);
    },
  };
}

function carrySelection(easel: Easel, matrixFor: (input: Input) => Matrix): Drag {
  const { selection } = easel.store.getState();
  return carry(easel, selection, matrixFor, (by) => transforming(selection, by));
}

/** Its own piece of the land is painted round it. */
function standsInLand({ store, model }: Easel, site: Site): boolean {
  return store.getState().tied.some((mark) => mark.tie?.site === site.id && isBackdrop(mark, model.mural));
}

function carrySite(easel: Easel, site: Site, start: Input): Drag {
  const { mural } = easel.model;
  const marks = marksOfSite(mural, site);
  const { ordered } = easel.store.getState();
  const isLevel = standsInLand(easel, site);
  const matrixFor = (input: Input): Matrix => {
    const wish = { x: site.x + input.x - start.x, y: site.y + (isLevel ? 0 : input.y - start.y) };
    const place = allowedPlace(mural, site, wish, ordered);
    if (place.x !== allowedPlace(mural, site, wish, false).x) {
      toast('The order of the war is fixed now: a location cannot pass its neighbour.');
    }
    return translation(place.x - site.x, place.y - site.y);
  };
  select(easel, []);
  return carry(easel, marks, matrixFor, (by) => movingSite(site, marks, transformPoint(by, site)));
}

/** The location whose own picture is all that is selected. One that stands in land is moved only by its grip. */
function selectedSite(easel: Easel): Site | undefined {
  const { selection, sites, entered } = easel.store.getState();
  const tie = selection[0]?.tie;
  const box = selectionBox(easel);
  if (!box || entered.length > 0 || selection.some((mark) => mark.tie?.key !== tie?.key)) return undefined;
  return sites.find((site) => site.id === tie?.site && holds(box, site) && !standsInLand(easel, site));
}

/** Something else that the pen has landed on, within the selection's frame. What the selection lies on is not meant. */
function neighbourAt(easel: Easel, box: Box, start: Input): Mark | undefined {
  const { selection, entered } = easel.store.getState();
  const mark = markAt(easel, start);
  if (!mark || selection.includes(mark) || start.shift) return undefined;
  const areaOf = (of: Box): number => widthOf(of) * heightOf(of);
  if (!holds(box, start)) return areaOf(boundsOf(mark, easel.model.mural)) <= 4 * areaOf(box) ? mark : undefined;
  const isAlone = unitsOf(selection, entered).length === 1;
  return isAlone && areaOf(boundsOf(mark, easel.model.mural)) <= 1.5 * areaOf(box) ? mark : undefined;
}

function beginDrag(easel: Easel, start: Input, shape: Loop): Drag {
  const state = easel.store.getState();
  const { camera, sites, entered } = state;
  const box = selectionBox(easel);
  const neighbour = box && neighbourAt(easel, box, start);
  const handle = box && handleAt(box, state, start, Boolean(neighbour));
  if (box && handle) return carrySelection(easel, (input) => pulling(handle, box, start, input));
  if (!box || !holds(frameOf(box, camera.scale), start)) {
    if (shape === 'lasso' || start.shift) return drawLoop(easel, start, shape);
    const grips = box || entered.length > 0 ? [] : sites;
    const gripped = grips.find((site) => distance(site, start) * camera.scale <= HANDLE_REACH);
    if (gripped) return carrySite(easel, gripped, start);
    const mark = markAt(easel, start);
    if (!mark) return drawLoop(easel, start, shape);
    select(easel, [mark]);
  } else if (neighbour) select(easel, [neighbour]);
  const site = selectedSite(easel);
  if (site) return carrySite(easel, site, start);
  return carrySelection(easel, ({ x, y }) => translation(x - start.x, y - start.y));
}

/** Nothing is decided until the hand has either lifted or plainly moved. */
export function selectWith(shape: Loop): Tool {
  return (easel, start) => {
    let drag: Drag | null = null;
    return {
      move(input) {
        if (distance(start.screen, input.screen) >= TAP_TRAVEL) drag ??= beginDrag(easel, start, shape);
        drag?.move(input);
      },
      show: () => drag?.show?.(),
      cancel: () => drag?.cancel(),
      finish: () => (drag ? drag.finish() : tap(easel, start)),
    };
  };
}
