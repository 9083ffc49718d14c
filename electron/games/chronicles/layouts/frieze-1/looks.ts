import { ART_SIZE, type Lettering } from '../../../../../shared/mural/art.ts';
import { PIGMENTS } from '../../../../../shared/mural/pigments.ts';
import type { Drawing, Proposal } from '../../../../../shared/mural/scenery.ts';
import { depthOf } from './plan.ts';

export type Look = Pick<Proposal, 'figure' | 'size' | 'color' | 'depth' | 'grained' | 'room'>;

/** Softer than the players' soot, so that their lines stand out. */
export const UMBER = '#4a3222';

export function stamp(symbol: string, size: number, color: string): Look {
  return { figure: { symbol }, size, color, grained: true, depth: depthOf('figure') };
}

/** One of the Frieze's own drawings, which are made at their final size. */
export function painted(figure: Drawing, color: string, depth: number): Look {
  return { figure, size: ART_SIZE, color, depth };
}

export function words(
  lettering: Omit<Lettering, 'wrap'>,
  em: number,
  [width, height]: [number, number],
  color: string = PIGMENTS.soot,
): Look {
  return { figure: { lettering }, size: em, room: { width, height }, color, grained: true, depth: depthOf('words') };
}
