import {
  type Box,
  centreOf,
  clamp,
  grow,
  heightOf,
  lerp,
  type Point,
  widthOf,
} from '../../../shared/mural/geometry.ts';
import type { Camera, Easel, EaselState } from './easel.ts';

const MAX_ZOOM = 16;
const FLIGHT_MS = 320;
/** This much of the hide always stays in the window, so that it cannot be lost. */
const KEPT_IN_SIGHT = 80;

type Size = EaselState['size'];

export function toSheet({ x, y, scale }: Camera, point: Point): Point {
  return { x: (point.x - x) / scale, y: (point.y - y) / scale };
}

export function toScreen({ x, y, scale }: Camera, point: Point): Point {
  return { x: point.x * scale + x, y: point.y * scale + y };
}

export function middleOf({ width, height }: Size): Point {
  return { x: width / 2, y: height / 2 };
}

function centredOn(point: Point, scale: number, size: Size): Camera {
  return { x: size.width / 2 - point.x * scale, y: size.height / 2 - point.y * scale, scale };
}

export function framing(box: Box, size: Size): Camera {
  const scale = clamp(Math.min(size.width / widthOf(box), size.height / heightOf(box)), 0.01, MAX_ZOOM);
  return centredOn(centreOf(box), scale, size);
}

export function wholeView(sheet: Box, size: Size): Camera {
  return framing(grow(sheet, 8), size);
}

const flights = new WeakMap<Easel, number>();

export function stopFlight(easel: Easel): void {
  cancelAnimationFrame(flights.get(easel) ?? 0);
}

/** Takes the sheet's point under `from` to `to`, and zooms about it. */
export function moveCamera(easel: Easel, from: Point, to: Point, zoom = 1): void {
  stopFlight(easel);
  const { camera, sheet, size } = easel.store.getState();
  const held = toSheet(camera, from);
  const scale = clamp(camera.scale * zoom, Math.min(camera.scale, wholeView(sheet, size).scale / 2), MAX_ZOOM);
  const x = clamp(
    to.x - held.x * scale,
    KEPT_IN_SIGHT - sheet.maxX * scale,
    size.width - KEPT_IN_SIGHT - sheet.minX * scale,
  );
  const y = clamp(
    to.y - held.y * scale,
    KEPT_IN_SIGHT - sheet.maxY * scale,
    size.height - KEPT_IN_SIGHT - sheet.minY * scale,
  );
  easel.store.setState({ camera: { x, y, scale }, fitted: false });
}

export function zoomBy(easel: Easel, zoom: number): void {
  const middle = middleOf(easel.store.getState().size);
  moveCamera(easel, middle, middle, zoom);
}

export function flyTo(easel: Easel, goal: Camera, fitted = false): void {
  stopFlight(easel);
  const { camera, size } = easel.store.getState();
  const [from, to] = [toSheet(camera, middleOf(size)), toSheet(goal, middleOf(size))];
  const duration = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : FLIGHT_MS;
  const start = performance.now();
  const step = (): void => {
    const share = (performance.now() - start) / duration;
    if (!(share < 1)) {
      easel.store.setState({ camera: goal, fitted });
      return;
    }
    const eased = share * share * (3 - 2 * share);
    const point = { x: lerp(from.x, to.x, eased), y: lerp(from.y, to.y, eased) };
    const scale = 1 / lerp(1 / camera.scale, 1 / goal.scale, eased);
    easel.store.setState({ camera: centredOn(point, scale, size), fitted: false });
    flights.set(easel, requestAnimationFrame(step));
  };
  step();
}

export function showWhole(easel: Easel): void {
  const { sheet, size } = easel.store.getState();
  flyTo(easel, wholeView(sheet, size), true);
}

export function resize({ store }: Easel, size: Size): void {
  const state = store.getState();
  const kept = centredOn(toSheet(state.camera, middleOf(state.size)), state.camera.scale, size);
  store.setState({ size, camera: state.fitted ? wholeView(state.sheet, size) : kept });
}
