import {
  type Box,
  centreOf,
  clamp,
  compose,
  grow,
  heightOf,
  invert,
  lerp,
  type Matrix,
  type Point,
  rotation,
  scaling,
  transformBox,
  transformPoint,
  translation,
  widthOf,
} from '../../../shared/mural/geometry.ts';
import type { Camera, Easel, EaselState, Pose } from './easel.ts';

const MAX_ZOOM = 16;
const FLIGHT_MS = 320;
/** This much of the hide always stays in the window, so that it cannot be lost. */
const KEPT_IN_SIGHT = 80;

type Size = EaselState['size'];

export const UPRIGHT: Pose = { turn: 0, flipped: false };
const TURN_STEP = Math.PI / 12;

export function isUpright({ turn, flipped }: Pose): boolean {
  return turn === 0 && !flipped;
}

export function poseMatrix({ turn, flipped }: Pose): Matrix {
  return compose(rotation(turn), scaling(flipped ? -1 : 1, 1));
}

/** From the sheet to the screen. */
export function viewMatrix(camera: Camera): Matrix {
  return compose(translation(camera.x, camera.y), scaling(camera.scale), poseMatrix(camera));
}

/** A direction on the screen, such as an arrow key's or the pen's lean, as it runs on the sheet. */
export function unposed(pose: Pose, way: Point): Point {
  return isUpright(pose) ? way : transformPoint(invert(poseMatrix(pose)), way);
}

export function toSheet(camera: Camera, point: Point): Point {
  return unposed(camera, { x: (point.x - camera.x) / camera.scale, y: (point.y - camera.y) / camera.scale });
}

export function toScreen(camera: Camera, point: Point): Point {
  return transformPoint(viewMatrix(camera), point);
}

export function middleOf({ width, height }: Size): Point {
  return { x: width / 2, y: height / 2 };
}

export function windowOf({ width, height }: Size): Box {
  return { minX: 0, minY: 0, maxX: width, maxY: height };
}

function centredOn(point: Point, scale: number, size: Size, { turn, flipped }: Pose): Camera {
  const { x, y } = toScreen({ x: 0, y: 0, scale, turn, flipped }, point);
  return { x: size.width / 2 - x, y: size.height / 2 - y, scale, turn, flipped };
}

export function framing(box: Box, size: Size, pose = UPRIGHT): Camera {
  const posed = transformBox(poseMatrix(pose), box);
  const scale = clamp(Math.min(size.width / widthOf(posed), size.height / heightOf(posed)), 0.01, MAX_ZOOM);
  return centredOn(centreOf(box), scale, size, pose);
}

export function wholeView(sheet: Box, size: Size, pose = UPRIGHT): Camera {
  return framing(grow(sheet, 8), size, pose);
}

const flights = new WeakMap<Easel, number>();

export function stopFlight(easel: Easel): void {
  cancelAnimationFrame(flights.get(easel) ?? 0);
}

/** From half a turn one way to half a turn the other, and exactly none when steps have added up to none. */
function wrapped(turn: number): number {
  const within = Math.atan2(Math.sin(turn), Math.cos(turn));
  return Math.abs(within) < 1e-6 ? 0 : within;
}

/** Takes the sheet's point under `from` to `to`, and zooms about it. With a `turn`, the sheet ends at that angle. */
export function moveCamera(easel: Easel, from: Point, to: Point, zoom = 1, turn?: number): void {
  stopFlight(easel);
  const { camera, sheet, size } = easel.store.getState();
  const scale = clamp(camera.scale * zoom, Math.min(camera.scale, wholeView(sheet, size).scale / 2), MAX_ZOOM);
  const unplaced = { ...camera, x: 0, y: 0, scale, turn: wrapped(turn ?? camera.turn) };
  const held = toScreen(unplaced, toSheet(camera, from));
  const { minX, minY, maxX, maxY } = transformBox(viewMatrix(unplaced), sheet);
  const x = clamp(to.x - held.x, KEPT_IN_SIGHT - maxX, size.width - KEPT_IN_SIGHT - minX);
  const y = clamp(to.y - held.y, KEPT_IN_SIGHT - maxY, size.height - KEPT_IN_SIGHT - minY);
  easel.store.setState({ camera: { ...unplaced, x, y }, fitted: false });
}

/** About the middle of the window. Only this screen's view changes, and never the mural. */
export function setPose(easel: Easel, { turn, flipped }: Pose): void {
  stopFlight(easel);
  const { camera, size } = easel.store.getState();
  const middle = toSheet(camera, middleOf(size));
  easel.store.setState({ camera: centredOn(middle, camera.scale, size, { turn: wrapped(turn), flipped }) });
}

/** To the next whole step, so that steps find upright again after a twist. */
export function turnView(easel: Easel, way: 1 | -1): void {
  const { turn, flipped } = easel.store.getState().camera;
  setPose(easel, { turn: (Math.round(turn / TURN_STEP) + way) * TURN_STEP, flipped });
}

export function flipView(easel: Easel): void {
  const { turn, flipped } = easel.store.getState().camera;
  setPose(easel, { turn: -turn, flipped: !flipped });
}

export function zoomBy(easel: Easel, zoom: number): void {
  const middle = middleOf(easel.store.getState().size);
  moveCamera(easel, middle, middle, zoom);
}

/** The sheet stays turned and flipped as it is. */
export function flyTo(easel: Easel, goal: Camera, fitted = false): void {
  stopFlight(easel);
  const { camera, size } = easel.store.getState();
  const [from, to] = [toSheet(camera, middleOf(size)), toSheet(goal, middleOf(size))];
  const duration = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : FLIGHT_MS;
  const start = performance.now();
  const step = (): void => {
    const share = (performance.now() - start) / duration;
    if (!(share < 1)) {
      easel.store.setState({ camera: centredOn(to, goal.scale, size, camera), fitted });
      return;
    }
    const eased = share * share * (3 - 2 * share);
    const point = { x: lerp(from.x, to.x, eased), y: lerp(from.y, to.y, eased) };
    const scale = 1 / lerp(1 / camera.scale, 1 / goal.scale, eased);
    easel.store.setState({ camera: centredOn(point, scale, size, camera), fitted: false });
    flights.set(easel, requestAnimationFrame(step));
  };
  step();
}

export function showWhole(easel: Easel): void {
  const { sheet, size, camera } = easel.store.getState();
  flyTo(easel, wholeView(sheet, size, camera), true);
}

export function resize({ store, live }: Easel, size: Size): void {
  const state = store.getState();
  // The seats grow as cards are dealt, which must not move the mural under the pen.
  if (live && size.width === state.size.width) return void store.setState({ size });
  const kept = centredOn(toSheet(state.camera, middleOf(state.size)), state.camera.scale, size, state.camera);
  store.setState({ size, camera: state.fitted ? wholeView(state.sheet, size, state.camera) : kept });
}
