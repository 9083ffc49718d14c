import { ART_SIZE, type Lettering } from '../../../../../shared/mural/art.ts';
import { clamp } from '../../../../../shared/mural/geometry.ts';
import { PIGMENTS } from '../../../../../shared/mural/pigments.ts';
import type { Drawing, Proposal } from '../../../../../shared/mural/scenery.ts';
import { drawing } from './drawings.ts';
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

/** About how wide a line of italic is, for sharing out room before any font is read. */
export function guessWidth(text: string, em: number): number {
  return Math.ceil((text.length + 1) * em * 0.42);
}

/** A pale panel behind a line of capitals, which grows with them up to `widest`. Gives its look and their room. */
export function plateFor(text: string, em: number, widest: number, color: string): [Look, [number, number]] {
  const width = Math.round(clamp((text.length + 1) * em * 0.62, em * 4, widest - em * 1.4));
  const height = Math.round(em * 1.2);
  const backing = drawing('cartouche', { seed: text.length, width: width + em * 1.4, height: height + em * 0.36 });
  return [painted(backing, color, depthOf('backing')), [width, height]];
}
