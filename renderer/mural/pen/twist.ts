import { snapped } from '../../../shared/mural/geometry.ts';
import type { Easel } from '../easel/easel.ts';

/** In radians. Every pinch twists a little, and that must not leave the sheet askew. */
const SLACK = 0.26;
const SNAP = 0.09;

/** Gives a function that takes each small turn of two fingers, and gives the angle at which the sheet should lie. */
export function beginTwist({ store }: Easel): (by: number) => number {
  const { camera, readOnly } = store.getState();
  let total = 0;
  let slack: number | null = null;
  return (by) => {
    total += Math.atan2(Math.sin(by), Math.cos(by));
    if (Math.abs(total) > SLACK) slack ??= Math.sign(total) * SLACK;
    return slack === null || readOnly ? camera.turn : snapped(camera.turn + total - slack, Math.PI / 2, SNAP);
  };
}
