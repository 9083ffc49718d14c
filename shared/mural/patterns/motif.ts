import { PIGMENTS } from '../pigments.ts';
import type { Pad } from '../sketch/pad.ts';

/** A motif is drawn about this tall, with its foot or its middle at the origin, and facing right. */
export const MOTIF_SIZE = 100;

/** What motifs are painted with, beside their main pigment. */
export const EARTHS: Record<keyof typeof PIGMENTS | 'bark' | 'gold' | 'skin', string> = {
  ...PIGMENTS,
  bark: '#6b4423',
  gold: '#d09a2c',
  skin: '#e2b483',
};

/** Where a repeat comes in its stroke. One that is drawn alone is both first and last. */
export interface Turn {
  index: number;
  isFirst: boolean;
  isLast: boolean;
}

/** How repeats are laid along a stroke. */
export interface Laying {
  /**
   * One that `stands` is upright and of varied size, and one that `marches` is upright, even and faces the way of the
   * stroke. The others join end to end: one that `bends` turns with the line, and one that `climbs` keeps its uprights.
   */
  manner: 'stands' | 'marches' | 'bends' | 'climbs';
  /** From one repeat to the next, and the same going up or down if that differs. */
  pitch: number;
  rise?: number;
}

/** Murals depend on a released motif, so it never changes. */
export interface Motif extends Laying {
  name: string;
  /** The usual size of its brush, in sheet units, and its usual pigment. */
  size: number;
  color: string;
  /** One that joins end to end runs from `-pitch / 2` to `pitch / 2`. */
  draw(pad: Pad, turn: Turn): void;
  /** What stands at the ends and some joints of one that climbs. */
  post?(pad: Pad): void;
}
