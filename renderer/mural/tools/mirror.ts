import {
  about,
  clamp,
  IDENTITY,
  type Matrix,
  type Point,
  scaling,
  transformPoint,
} from '../../../shared/mural/geometry.ts';
import type { Fill, Stroke } from '../../../shared/mural/marks.ts';
import { middleOf, poseMatrix, toScreen, toSheet } from '../easel/camera.ts';
import type { Easel, EaselState } from '../easel/easel.ts';

const REFLECTIONS = [scaling(-1, 1), scaling(1, -1), scaling(-1, -1)];

/** No change, followed by each reflection. */
export function imagesIn(mirror: EaselState['mirror']): Matrix[] {
  return [IDENTITY, ...(mirror ? REFLECTIONS.slice(0, mirror.ways - 1).map((flip) => about(mirror.centre, flip)) : [])];
}

/** New ink, followed by its reflections. */
export function mirrored<Ink extends Stroke | Fill>(ink: Ink, mirror: EaselState['mirror']): Ink[] {
  return imagesIn(mirror).map((at, index) => ({ ...ink, id: ink.id + index, z: ink.z + index, at }));
}

/** The ends of a mirror line on the screen, kept `inset` within the window. The `x` line is upright on the sheet. */
export function mirrorLine({ camera, size }: EaselState, centre: Point, axis: 'x' | 'y', inset = -2): Point[] {
  const through = toScreen(camera, centre);
  const way = transformPoint(poseMatrix(camera), axis === 'x' ? { x: 0, y: 1 } : { x: 1, y: 0 });
  const far = { x: size.width - inset, y: size.height - inset };
  const spans = (['x', 'y'] as const)
    .filter((side) => Math.abs(way[side]) > 1e-6)
    .map((side) => [inset, far[side]].map((edge) => (edge - through[side]) / way[side]));
  const ends = [
    Math.max(...spans.map((span) => Math.min(...span))),
    Math.min(...spans.map((span) => Math.max(...span))),
  ];
  return ends.map((along) => ({
    x: clamp(through.x + way.x * along, inset, far.x),
    y: clamp(through.y + way.y * along, inset, far.y),
  }));
}

/** One way is no mirror. A new mirror stands in the middle of the view. */
export function setMirror({ store }: Easel, ways: 1 | 2 | 4): void {
  const { mirror, camera, size } = store.getState();
  store.setState({ mirror: ways === 1 ? null : { centre: mirror?.centre ?? toSheet(camera, middleOf(size)), ways } });
}
