// The parts that buildings are made of. Each has the middle of its foot at the origin, and its shadow on the right.
import { type Area, line, shade, shape } from './draw.ts';
import { frame, type Pad } from './pad.ts';
import { deep, PALETTE, type Solid } from './palette.ts';
import { type Path, type Spot, times } from './paths.ts';

export function shadow(pad: Pad, path: Path, inside?: Area): void {
  shade(pad, path, { color: PALETTE.bark, grain: 'dense', opacity: 0.24, inside });
}

/** A rectangle, from the middle of its foot. */
export function slab([x, y]: Spot, width: number, height: number): string {
  return `M${x - width / 2} ${y}v${-height}h${width}v${height}Z`;
}

/** A round-headed opening, from the middle of its sill. */
export function arch([x, y]: Spot, width: number, height: number): string {
  return `M${x - width / 2} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y}Z`;
}

export function windows(pad: Pad, sills: Spot[], width: number, height = width * 1.8): void {
  shape(pad, sills.map((sill) => arch(sill, width, height)).join(''), deep('char', 0));
}

export function door(pad: Pad, width: number, height: number): void {
  shape(pad, arch([0, 0], width, height), deep('bark'));
  line(pad, `M0 0V${-height}`, { weight: 0.6, blunt: true });
}

/** A few joints here and there, which stand for all the stones of a wall. */
export function stonework(pad: Pad, width: number, height: number): void {
  const joints = times(Math.floor(height / 34), (_, course) =>
    times(Math.ceil(width / 90), (__, place) => {
      const span = (width - 34) / Math.ceil(width / 90);
      const x = 6 - width / 2 + span * (place + pad.random(0, 1));
      return `M${x} ${-14 - course * 34}h22m-${pad.random(7, 15)} 0v-9`;
    }),
  );
  if (joints.length > 0) line(pad, joints.flat().join(''), { weight: 0.45, blunt: true });
}

/** `head` is its width at the top. */
export function wall(pad: Pad, width: number, height: number, paint: Solid, head = width): Area {
  const [foot, top] = [width / 2, head / 2];
  const area = shape(pad, `M${-foot} 0L${-top} ${-height}H${top}L${foot} 0Z`, paint);
  const depth = Math.min(22, head * 0.24);
  shadow(pad, `M${foot - depth} 0L${top - depth} ${-height}H${top}L${foot} 0Z`);
  return area;
}

const PARAPET = 24;

export function battlements(pad: Pad, width: number, paint: Solid): void {
  const gaps = Math.max(2, Math.round(width / 30));
  const step = width / (2 * gaps + 1);
  shape(pad, `M${-width / 2} 0v${-PARAPET}h${step}${`v11h${step}v-11h${step}`.repeat(gaps)}V0Z`, paint);
}

/** Each is 100 wide, with its height and the lines of its tiles. */
const ROOFS = {
  cone: { height: 104, edge: 'M-60 0Q-20-40 0-104Q20-40 60 0Z', tiles: 'M-24-4L-6-64M24-4L6-64' },
  dome: { height: 66, edge: 'M-52 0C-54-46-22-60 0-66C22-60 54-46 52 0Z', tiles: 'M-22-3Q-24-40-4-60M22-3Q24-40 4-60' },
  onion: {
    height: 108,
    edge: 'M-42 0C-84-52-14-66 0-108C14-66 84-52 42 0Z',
    tiles: 'M-16-3C-36-40-8-60-2-84M16-3C36-40 8-60 2-84',
  },
  flared: { height: 62, edge: 'M-62 0L-76-18Q-26-14 0-62Q26-14 76-18L62 0Z', tiles: 'M-30-3L-8-34M30-3L8-34' },
  gable: { height: 56, edge: 'M-60 0L0-56L60 0Z', tiles: 'M-34-14H34M-16-31H16' },
  hipped: { height: 40, edge: 'M-58 0L-38-40H38L58 0Z', tiles: 'M-30-3L-20-34M0-3V-34M30-3L20-34' },
};
export type Roof = keyof typeof ROOFS;

/** Gives its height. */
export function roof(pad: Pad, kind: Roof, width: number, paint: Solid): number {
  const { height, edge, tiles } = ROOFS[kind];
  const sized = frame(pad, { scale: width / 100 });
  shape(sized, edge, paint);
  if (width * pad.scale > 44) line(sized, tiles, { weight: 0.45 });
  return (height * width) / 100;
}

/** It is 44 tall, and flies to the right. */
export function pennant(pad: Pad, paint: Solid): void {
  line(pad, 'M0 2V-44', { weight: 0.9, blunt: true });
  shape(pad, 'M0-44Q11-48 21-42T44-42L33-33L42-24Q30-19 20-24T0-22Z', { ...paint, outline: 0.6 });
}

export interface Building {
  width: number;
  height: number;
  stone: Solid;
  /** With none, it has battlements. */
  top?: [Roof, Solid] | undefined;
}

/** Gives the height of its peak. */
export function tower(pad: Pad, { width, height, stone, top }: Building): number {
  wall(pad, width, height, stone);
  const across = width > 70 ? [-width * 0.19, width * 0.15] : [-width * 0.04];
  const floors = times(Math.ceil((height - 50) / 74), (_, floor) => 40 - height + floor * 74);
  windows(
    pad,
    floors.flatMap((y) => across.map((x): Spot => [x, y])),
    Math.min(15, width * 0.26),
  );
  const head = frame(pad, { y: -height });
  if (top) return height + roof(head, top[0], width, top[1]);
  battlements(head, width + 12, stone);
  return height + PARAPET;
}

/** One storey, with a door and a window. */
export function cottage(pad: Pad, { width, height, stone, top }: Building): void {
  wall(pad, width, height, stone);
  shape(pad, arch([-width * 0.2, 0], width * 0.22, height * 0.66), deep('bark', 0.6));
  shape(pad, slab([width * 0.16, -height * 0.38], width * 0.17, width * 0.17), deep('char', 0));
  if (top) roof(frame(pad, { y: -height }), top[0], width, top[1]);
}
