import type { Change } from '../../../shared/mural/changes.ts';
import { adding, removing } from '../../../shared/mural/editing.ts';
import { distance, grow, type Point } from '../../../shared/mural/geometry.ts';
import { boxOfSweep, type Sweep, touches } from '../../../shared/mural/hit.ts';
import { cut } from '../../../shared/mural/ink/cut.ts';
import { isFreehand, type Mark } from '../../../shared/mural/marks.ts';
import type { Mural } from '../../../shared/mural/mural.ts';
import { beginDraft } from '../easel/edits.ts';
import { editableIn } from '../easel/model.ts';
import { useSettings } from '../easel/settings.ts';
import type { Tool } from './drag.ts';

function cutting(marks: Mark[], sweep: Sweep, mural: Mural): Change[] {
  return marks.filter(isFreehand).flatMap((mark) => {
    const pieces = cut(mark, sweep, mural);
    return pieces[0] === mark ? [] : [...removing([mark]), ...adding(pieces)];
  });
}

export const eraser: Tool = (easel, start) => {
  const { eraser: size, erases } = useSettings.getState();
  const radius = size / 2;
  const draft = beginDraft(easel);
  let from: Point = start;
  let latest: Point = start;

  function rub(): void {
    const sweep = { from, to: latest, radius };
    const { model } = easel;
    // A guide is there to be drawn over, and rubbing out a slip must not take it.
    const near = editableIn(model, boxOfSweep(sweep)).filter((mark) => mark.show === 'shown');
    const hit = near.filter((mark) => touches(mark, model.mural, sweep));
    if (erases === 'marks') draft.add(removing(hit));
    // A line is parted a whole width clear of the eraser, and none that is parted is wider than the eraser.
    else draft.add(cutting(hit, sweep, model.mural), grow(boxOfSweep(sweep), size));
    from = latest;
  }

  rub();
  return {
    move(input) {
      latest = input;
      if (distance(from, latest) > radius) rub();
    },
    show() {
      if (from !== latest) rub();
    },
    finish: draft.commit,
    cancel: draft.cancel,
  };
};
