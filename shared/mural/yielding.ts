// What the rules placed gives way to what the players draw.
import type { Change } from './changes.ts';
import { boundsOf } from './contours.ts';
import { patching, reordering } from './editing.ts';
import { centreOf, holds, longerSideOf, overlaps } from './geometry.ts';
import { isProposed, kindOf, type Mark } from './marks.ts';
import { LAND_LAYER, type Mural, WASH_LAYER } from './mural.ts';
import { STAND_IN } from './scenery.ts';

/** The key of the first layout's road, which lies above the washes and runs through every location. */
const ROAD = 'road';
const LEAST_BACKDROP = 1_500;

/** What a gesture did to one mark. */
export interface Touched {
  before: Mark | undefined;
  after: Mark | undefined;
}

/** The sky, the land or a road: what is drawn upon, and so is chosen only on purpose. */
export function isBackdrop(mark: Mark, mural: Mural): boolean {
  if (!isProposed(mark) || mark.kind !== 'stamp') return false;
  return mark.layer === LAND_LAYER || longerSideOf(boundsOf(mark, mural)) >= LEAST_BACKDROP;
}

export function isStandIn(mark: Mark): boolean {
  return isProposed(mark) && mark.tie.role === STAND_IN;
}

/** The artist's own drawing, as against colour and words, which may be laid on a picture without replacing it. */
export function isLinework(mark: Mark): boolean {
  if (isProposed(mark) || mark.kind === 'text' || mark.layer === WASH_LAYER) return false;
  if (mark.kind === 'fill' && mark.texture) return false;
  return mark.kind === 'picture' || kindOf(mark).blocks(mark) !== 'nothing';
}

/** A line that only passes through does not take a picture's place. */
function takesPlaceOf(standIn: Mark, mark: Mark | undefined, mural: Mural): boolean {
  if (mark?.show !== 'shown' || !isLinework(mark)) return false;
  const [place, box] = [boundsOf(standIn, mural), boundsOf(mark, mural)];
  return holds(place, centreOf(box)) && longerSideOf(box) <= 2.2 * longerSideOf(place);
}

/** Whether somebody has drawn this mark, or drawn where it stands. */
export function isDrawnInstead(standIn: Mark, mural: Mural): boolean {
  return [...mural.marks.values()].some(
    (mark) => (mark.tie?.key === standIn.tie?.key && isLinework(mark)) || takesPlaceOf(standIn, mark, mural),
  );
}

function standingAside(standIn: Mark, touched: Touched[], mural: Mural): Change[] {
  const isIn = (mark: Mark | undefined): boolean => takesPlaceOf(standIn, mark, mural);
  const isPart = (mark: Mark | undefined): boolean => isIn(mark) || (!!mark && mark.tie?.key === standIn.tie?.key);
  if (standIn.show === 'shown') {
    // A stroke that stays inside the picture's lines is colouring it.
    const comes = touched.some(({ before, after }) => isIn(after) && !isIn(before) && !(after && 'held' in after));
    return comes ? patching([standIn], { show: 'hidden' }) : [];
  }
  const goes = touched.some(({ before, after }) => before && isLinework(before) && isPart(before) && !isPart(after));
  return goes && !isDrawnInstead(standIn, mural) ? patching([standIn], { show: 'shown' }) : [];
}

function sinking(road: Mark, touched: Touched[], mural: Mural): Change[] {
  const heightOf = ({ layer }: Mark): number => mural.layers.findIndex(({ id }) => id === layer);
  const isCovered = (mark: Mark): boolean =>
    heightOf(mark) < heightOf(road) &&
    mark.kind !== 'picture' &&
    overlaps(boundsOf(mark, mural), boundsOf(road, mural));
  const covered = touched.find(({ before, after }) => !before && after && isCovered(after))?.after;
  return covered ? [...patching([road], { layer: covered.layer }), ...reordering(mural, [road], 'back')] : [];
}

/**
 * What must follow a gesture that has just been applied, as part of it. A stand-in goes when a drawing takes its place
 * and comes back when none is left, and the road sinks beneath colour.
 */
export function yielding(mural: Mural, tied: Mark[], touched: Touched[]): Change[] {
  return tied.flatMap((mark) => {
    if (isStandIn(mark)) return standingAside(mark, touched, mural);
    return isProposed(mark) && mark.tie.key === ROAD ? sinking(mark, touched, mural) : [];
  });
}
