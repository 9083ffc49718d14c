import { about, IDENTITY, scaling } from '../../../shared/mural/geometry.ts';
import type { Fill, Stroke } from '../../../shared/mural/marks.ts';
import { middleOf, toSheet } from '../easel/camera.ts';
import type { Easel, EaselState } from '../easel/easel.ts';

const REFLECTIONS = [scaling(-1, 1), scaling(1, -1), scaling(-1, -1)];

/** New ink, followed by its reflections. */
export function mirrored<Ink extends Stroke | Fill>(ink: Ink, mirror: EaselState['mirror']): Ink[] {
  const reflections = mirror ? REFLECTIONS.slice(0, mirror.ways - 1).map((flip) => about(mirror.centre, flip)) : [];
  return [IDENTITY, ...reflections].map((at, index) => ({ ...ink, id: ink.id + index, z: ink.z + index, at }));
}

/** One way is no mirror. A new mirror stands in the middle of the view. */
export function setMirror({ store }: Easel, ways: 1 | 2 | 4): void {
  const { mirror, camera, size } = store.getState();
  store.setState({ mirror: ways === 1 ? null : { centre: mirror?.centre ?? toSheet(camera, middleOf(size)), ways } });
}
