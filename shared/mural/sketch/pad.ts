import type { Rings } from '../coats.ts';
import { compose, type Point, rotation, scaling, transformPoint, translation } from '../geometry.ts';
import { type Scatter, scatter } from '../scatter.ts';

/** A sketch's coats in the order that they are painted. Only a solid hides what was drawn before it. */
export const TIERS = ['solid', 'glaze', 'colour line', 'soot line'] as const;

export interface Daub {
  tier: (typeof TIERS)[number];
  paint: Omit<Rings, 'rings'>;
  rings: Point[][];
}

/** The manner in which a pad is drawn on. */
export interface Hand {
  /** The main pigment. With none, it is the colour of the mark that shows the sketch. */
  color?: string | undefined;
  /** The width of a usual line, in sheet units whatever the frame. The wobble follows it. */
  weight: number;
  /** How dark the soot lines are, from 0 to 1. */
  strength: number;
}

/** What is being sketched on. A pad's frames share its daubs and its luck. */
export interface Pad extends Hand {
  daubs: Daub[];
  random: Scatter;
  /** Pads with the same one wobble alike in the same place. */
  tremor: number;
  /** From this frame to the sheet, and about how much that enlarges. */
  place(point: Point): Point;
  scale: number;
}

export function newPad(seed: number, hand: Partial<Hand> = {}): Pad {
  const random = scatter(Math.imul(seed ^ (seed >>> 13), 0x9e3779b1));
  return { weight: 4, strength: 1, ...hand, daubs: [], random, tremor: seed, place: (point) => point, scale: 1 };
}

export interface Frame extends Partial<Hand> {
  x?: number;
  y?: number;
  scale?: number;
  /** Widens it, or narrows it if under 1. */
  stretch?: number;
  /** Left for right. */
  flip?: boolean;
  /** Clockwise, in degrees. */
  turn?: number;
}

/** The same pad with its origin at `x` and `y`, and perhaps another hand. */
export function frame(pad: Pad, { x = 0, y = 0, scale = 1, stretch = 1, flip, turn = 0, ...hand }: Frame): Pad {
  const sized = scaling(scale * stretch * (flip ? -1 : 1), scale);
  const matrix = compose(translation(x, y), rotation((turn * Math.PI) / 180), sized);
  return { ...pad, ...hand, scale: pad.scale * scale, place: (point) => pad.place(transformPoint(matrix, point)) };
}

export function pick<T>({ random }: Pad, choices: readonly [T, ...T[]]): T {
  return choices[Math.floor(random(0, choices.length))] ?? choices[0];
}

export function chance({ random }: Pad, share: number): boolean {
  return random(0, 1) < share;
}
