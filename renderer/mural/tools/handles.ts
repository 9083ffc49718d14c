import {
  about,
  angleOf,
  type Box,
  centreOf,
  clamp,
  cornersOf,
  distance,
  grow,
  heightOf,
  holds,
  type Matrix,
  type Point,
  rotation,
  scaling,
  snapped,
  widthOf,
} from '../../../shared/mural/geometry.ts';
import { toScreen, toSheet, windowOf } from '../easel/camera.ts';
import type { EaselState } from '../easel/easel.ts';
import type { Input } from './drag.ts';

/** All in screen pixels. The frame stands off far enough that the middle of a small mark is still free to drag. */
export const HANDLE_REACH = 22;
const FRAME_GAP = 8;
const LEAST_FRAME = 64;
const TURN_GAP = 40;
const LEAST_FOR_SIDES = 110;
export const KNOB_RADIUS = { corner: 6.5, side: 6.5, turn: 14 };

type View = Pick<EaselState, 'camera' | 'size'>;

export interface Handle extends Point {
  kind: 'corner' | 'side' | 'turn';
}

export function frameOf(box: Box, zoom: number): Box {
  const padded = grow(box, FRAME_GAP / zoom);
  const [x = 0, y = 0] = [widthOf(padded), heightOf(padded)].map((side) => Math.max(0, LEAST_FRAME / zoom - side) / 2);
  return { minX: padded.minX - x, minY: padded.minY - y, maxX: padded.maxX + x, maxY: padded.maxY + y };
}

/** Above the frame, or on whichever side is in the window. */
function turnKnobOf(frame: Box, { camera, size }: View): Point {
  const { x, y } = centreOf(frame);
  const { minX, minY, maxX, maxY } = grow(frame, TURN_GAP / camera.scale);
  const above = { x, y: minY };
  const room = grow(windowOf(size), -HANDLE_REACH);
  const sides = [above, { x, y: maxY }, { x: maxX, y }, { x: minX, y }];
  const wish = toScreen(camera, above);
  const pinned = { x: clamp(wish.x, room.minX, room.maxX), y: clamp(wish.y, room.minY, room.maxY) };
  return sides.find((side) => holds(room, toScreen(camera, side))) ?? toSheet(camera, pinned);
}

export function handlesOf(box: Box, view: View): Handle[] {
  const zoom = view.camera.scale;
  const frame = frameOf(box, zoom);
  const { x, y } = centreOf(frame);
  const across = widthOf(frame) * zoom > LEAST_FOR_SIDES ? [frame.minY, frame.maxY].map((end) => ({ x, y: end })) : [];
  const down = heightOf(frame) * zoom > LEAST_FOR_SIDES ? [frame.minX, frame.maxX].map((end) => ({ x: end, y })) : [];
  return [
    ...cornersOf(frame).map((point): Handle => ({ ...point, kind: 'corner' })),
    ...[...across, ...down].map((point): Handle => ({ ...point, kind: 'side' })),
    { ...turnKnobOf(frame, view), kind: 'turn' },
  ];
}

/** With `exactly`, only a handle that the pen is on, and not one that it is merely near. */
export function handleAt(box: Box, view: View, point: Point, exactly: boolean): Handle | undefined {
  const reachOf = ({ kind }: Handle): number => (exactly ? KNOB_RADIUS[kind] + 3 : HANDLE_REACH);
  const near = handlesOf(box, view).filter((handle) => distance(handle, point) * view.camera.scale <= reachOf(handle));
  return near.sort((a, b) => distance(a, point) - distance(b, point))[0];
}

/** A corner scales evenly and a side stretches, each about the opposite edge. */
export function pulling(handle: Handle, box: Box, start: Point, input: Input): Matrix {
  const centre = centreOf(box);
  if (handle.kind === 'turn') {
    const angle = angleOf(centre, input) - angleOf(centre, start);
    return about(centre, rotation(input.shift ? snapped(angle, Math.PI / 12, 1) : snapped(angle, Math.PI / 4, 0.05)));
  }
  const way = (offset: number): number => (Math.abs(offset) < 1e-6 ? 0 : Math.sign(offset));
  const span = { x: way(handle.x - centre.x) * widthOf(box), y: way(handle.y - centre.y) * heightOf(box) };
  const pull = ((input.x - start.x) * span.x + (input.y - start.y) * span.y) / (span.x ** 2 + span.y ** 2 || 1);
  const factor = clamp(1 + pull, 0.03, 40);
  return about(
    { x: centre.x - span.x / 2, y: centre.y - span.y / 2 },
    scaling(span.x ? factor : 1, span.y ? factor : 1),
  );
}
