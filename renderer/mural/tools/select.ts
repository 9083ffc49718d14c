import { transforming } from '../../../shared/mural/editing.ts';
import {
  type Box,
  boxAround,
  cornersOf,
  distance,
  encloses,
  type Matrix,
  type Point,
  transformPoint,
  translation,
} from '../../../shared/mural/geometry.ts';
import { isCaught } from '../../../shared/mural/hit.ts';
import type { Mark } from '../../../shared/mural/marks.ts';
import type { Site } from '../../../shared/mural/mural.ts';
import { allowedPlace, marksOfSite, movingSite } from '../../../shared/mural/sites.ts';
import { toast } from '../../ui/toasts.tsx';
import { toScreen, toSheet } from '../easel/camera.ts';
import type { Easel } from '../easel/easel.ts';
import { editableIn } from '../easel/model.ts';
import { markAt, select, selectionBox } from '../easel/selection.ts';
import { carry } from './carry.ts';
import { type Drag, type Input, TAP_TRAVEL, type Tool } from './drag.ts';
import { frameOf, HANDLE_REACH, handleAt, pulling } from './handles.ts';

type Loop = 'box' | 'lasso';

function holds(box: Box, point: Point): boolean {
  return encloses(box, boxAround([point]));
}

function toggled(selection: Mark[], mark: Mark): Mark[] {
  if (!selection.includes(mark)) return [...selection, mark];
  return selection.filter((other) => (other.tie?.key ?? other.id) !== (mark.tie?.key ?? mark.id));
}

function tap(easel: Easel, input: Input): void {
  const kept = input.shift ? easel.store.getState().selection : [];
  const mark = markAt(easel, input);
  select(easel, mark ? toggled(kept, mark) : kept);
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
      const { model } = easel;
      const caught = editableIn(model, boxAround(drawn)).filter((mark) => isCaught(mark, model.mural, drawn));
      store.setState({ loop: null });
      select(easel, [...kept, ...caught]);
    },
  };
}

function carrySelection(easel: Easel, matrixFor: (input: Input) => Matrix): Drag {
  const { selection } = easel.store.getState();
  return carry(easel, selection, matrixFor, (by) => transforming(selection, by));
}

function carrySite(easel: Easel, site: Site, start: Input): Drag {
  const { mural } = easel.model;
  const marks = marksOfSite(mural, site);
  const { ordered } = easel.store.getState();
  const matrixFor = (input: Input): Matrix => {
    const wish = { x: site.x + input.x - start.x, y: site.y + input.y - start.y };
    const place = allowedPlace(mural, site, wish, ordered);
    if (place.x !== allowedPlace(mural, site, wish, false).x) {
      toast('The order of the war is fixed now: a location cannot pass its neighbour.');
    }
    return translation(place.x - site.x, place.y - site.y);
  };
  select(easel, []);
  return carry(easel, marks, matrixFor, (by) => movingSite(site, marks, transformPoint(by, site)));
}

/** The location whose own picture is all that is selected. */
function selectedSite(easel: Easel): Site | undefined {
  const { selection, sites } = easel.store.getState();
  const tie = selection[0]?.tie;
  const box = selectionBox(easel);
  if (!box || selection.some((mark) => mark.tie?.key !== tie?.key)) return undefined;
  return sites.find((site) => site.id === tie?.site && holds(box, site));
}

function beginDrag(easel: Easel, start: Input, shape: Loop): Drag {
  const { camera, sites } = easel.store.getState();
  const box = selectionBox(easel);
  const handle = box && handleAt(box, camera.scale, start);
  if (box && handle) return carrySelection(easel, (input) => pulling(handle, box, start, input));
  if (!box || !holds(frameOf(box, camera.scale), start)) {
    if (shape === 'lasso' || start.shift) return drawLoop(easel, start, shape);
    const gripped = sites.find((site) => distance(site, start) * camera.scale <= HANDLE_REACH);
    if (gripped) return carrySite(easel, gripped, start);
    const mark = markAt(easel, start);
    if (!mark) return drawLoop(easel, start, shape);
    select(easel, [mark]);
  }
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
