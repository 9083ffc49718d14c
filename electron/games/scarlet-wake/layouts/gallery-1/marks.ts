import { ART_SIZE, type Lettering } from '../../../../../shared/mural/art.ts';
import type { Point } from '../../../../../shared/mural/geometry.ts';
import { INKS } from '../../../../../shared/mural/pigments.ts';
import type { Drawing, Proposal, Room } from '../../../../../shared/mural/scenery.ts';

export type Look = Pick<Proposal, 'figure' | 'size' | 'color' | 'room' | 'depth' | 'layer' | 'guide' | 'role'>;

/** Back to front, whatever the order in which they come. */
const DEPTHS = { frame: 1, fate: 2, label: 3, words: 4 };

export function mark(key: string, label: string, look: Look, { x, y }: Point): Proposal {
  return { key, label, ...look, spot: { kind: 'fixed', x, y } };
}

export function drawn(figure: Drawing, color: string, depth: keyof typeof DEPTHS): Look {
  return { figure, size: ART_SIZE, color, depth: DEPTHS[depth] };
}

export function words(text: string, face: Lettering['face'], em: number, room: Room, color: string = INKS.black): Look {
  return { figure: { lettering: { text, face, align: 'centre' } }, size: em, room, color, depth: DEPTHS.words };
}
