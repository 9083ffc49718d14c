import { transforming } from '../../../shared/mural/editing.ts';
import { translation } from '../../../shared/mural/geometry.ts';
import { unposed } from '../easel/camera.ts';
import type { Easel } from '../easel/easel.ts';
import { carry } from '../tools/carry.ts';

export const NUDGES: Record<string, [number, number]> = { '←': [-1, 0], '→': [1, 0], '↑': [0, -1], '↓': [0, 1] };
const STEP_PIXELS = 2;

let held: { push(x: number, y: number): void; finish(): void } | null = null;

function pickUp(easel: Easel): typeof held {
  const { selection } = easel.store.getState();
  if (selection.length === 0) return null;
  const total = { x: 0, y: 0 };
  const drag = carry(
    easel,
    selection,
    () => translation(total.x, total.y),
    (by) => transforming(easel.store.getState().selection, by),
  );
  return {
    push(x, y) {
      total.x += x;
      total.y += y;
      drag.move({ ...total, screen: total, pressure: 0, tiltX: 0, tiltY: 0, shift: false });
      drag.show?.();
    },
    finish: drag.finish,
  };
}

/** A held arrow carries the selection as the pen would, so that it is one gesture however long it is held. */
export function nudge(easel: Easel, key: string): void {
  const { camera } = easel.store.getState();
  const [right, down] = NUDGES[key] ?? [0, 0];
  const { x, y } = unposed(camera, { x: right, y: down });
  const step = STEP_PIXELS / camera.scale;
  held ??= pickUp(easel);
  held?.push(x * step, y * step);
}

export function endNudge(): void {
  held?.finish();
  held = null;
}
