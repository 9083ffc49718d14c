// What the eraser does to the marks that it meets.
import type { Change } from '../../../shared/mural/changes.ts';
import { adding, discarding, removing } from '../../../shared/mural/editing.ts';
import { boxOfSweep, type Sweep, touches } from '../../../shared/mural/hit.ts';
import { cut } from '../../../shared/mural/ink/cut.ts';
import { isFreehand, type Mark } from '../../../shared/mural/marks.ts';
import type { MuralModel } from './model.ts';
import { isLandscape, shownIn } from './regions.ts';
import type { Settings } from './settings.ts';

export interface Rubber {
  erases: Settings['erases'];
  /** With none, every layer that is not locked. */
  layer: string | null;
}

/** Guides are left out: one is there to be drawn over, and rubbing out a slip must not take it. */
function marksNear(model: MuralModel, sweep: Sweep, { layer }: Rubber): Mark[] {
  // The land is under every stroke, so it is erased only when its own layer is chosen.
  return shownIn(model, boxOfSweep(sweep)).filter((mark) => mark.layer === layer || !isLandscape(mark));
}

export function erasing(model: MuralModel, sweep: Sweep, rubber: Rubber): Change[] {
  const { mural } = model;
  const open = mural.layers.filter(({ id, locked }) => !locked && id === (rubber.layer ?? id)).map(({ id }) => id);
  const near = marksNear(model, sweep, rubber).filter(({ layer }) => open.includes(layer));
  const isHit = (mark: Mark): boolean => touches(mark, mural, sweep);
  if (rubber.erases === 'marks') {
    return discarding(near.filter(isHit));
  }
  return near.filter(isFreehand).flatMap((mark) => {
    const pieces = isHit(mark) ? cut(mark, sweep, mural) : [mark];
    return pieces[0] === mark ? [] : [...removing([mark]), ...adding(pieces)];
  });
}

/** Why a rub that erased nothing did not, or null if it met nothing. */
export function whyUnerased(model: MuralModel, sweeps: Sweep[], rubber: Rubber): string | null {
  const { mural } = model;
  const metBy = (sweep: Sweep): Mark | undefined =>
    marksNear(model, sweep, rubber).findLast((mark) => mark.kind !== 'picture' && touches(mark, mural, sweep));
  const sweep = sweeps.find(metBy);
  const mark = sweep && metBy(sweep);
  const [its, chosen] = [mark?.layer, rubber.layer].map((layer) => mural.layers.find(({ id }) => id === layer));
  if (!mark || !its) return null;
  if (its.locked) return `Nothing was erased: that is on "${its.name}", which is locked.`;
  if (rubber.erases === 'cuts' && !isFreehand(mark)) {
    return 'Cutting leaves stamps and text whole. Choose "Takes whole marks" in the eraser’s options.';
  }
  if (!chosen || chosen === its) return null;
  return `Nothing was erased: that is on "${its.name}", and the eraser is on "${chosen.name}". Change that in its options.`;
}
