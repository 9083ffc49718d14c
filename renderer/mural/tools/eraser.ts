import { distance, grow, type Point } from '../../../shared/mural/geometry.ts';
import { boxOfSweep, type Sweep } from '../../../shared/mural/hit.ts';
import { toast } from '../../ui/toasts.tsx';
import { beginDraft } from '../easel/edits.ts';
import { erasing, type Rubber, whyUnerased } from '../easel/erasing.ts';
import { erasedLayerOf } from '../easel/layers.ts';
import { useSettings } from '../easel/settings.ts';
import type { Tool } from './drag.ts';

export const eraser: Tool = (easel, start) => {
  const { eraser: size, erases, erasesAll } = useSettings.getState();
  const { model } = easel;
  const rubber: Rubber = { erases, layer: erasesAll ? null : (erasedLayerOf(easel.store.getState())?.id ?? null) };
  const radius = size / 2;
  const draft = beginDraft(easel);
  const sweeps: Sweep[] = [];
  let hasErased = false;
  let hidden: string | undefined;
  let from: Point = start;
  let latest: Point = start;

  function rub(): void {
    const sweep = { from, to: latest, radius };
    const changes = erasing(model, sweep, rubber);
    // A line is parted a whole width clear of the eraser, and none that is parted is wider than the eraser.
    draft.add(changes, erases === 'cuts' ? grow(boxOfSweep(sweep), size) : undefined);
    for (const change of changes) if (change.op === 'set') hidden = model.mural.marks.get(change.id)?.tie?.label;
    hasErased ||= changes.length > 0;
    sweeps.push(sweep);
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
    finish() {
      draft.commit();
      const why = hasErased ? null : whyUnerased(model, sweeps, rubber);
      if (why) toast(why);
      if (hidden) toast(`"${hidden}" is hidden. Layers brings it back, under Hidden marks.`);
    },
    cancel: draft.cancel,
  };
};
