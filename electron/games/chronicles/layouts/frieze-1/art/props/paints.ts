// Every colour and tint costs a grain tile when it is painted, so the land keeps to three strengths of each.

import { MOTIFS } from '../../../../../../../shared/mural/patterns/motifs.ts';
import type { Paint } from '../../../../../../../shared/mural/sketch/draw.ts';
import { type Frame, frame, type Pad } from '../../../../../../../shared/mural/sketch/pad.ts';
import { PALETTE } from '../palette.ts';

type Pigment = keyof typeof PALETTE;
type Solid = Paint & { outline: number };

export function deep(pigment: Pigment, outline = 0.9): Solid {
  return { color: PALETTE[pigment], outline };
}

export function soft(pigment: Pigment, outline = 0.9): Solid {
  return { color: PALETTE[pigment], tint: 0.28, outline };
}

/** For the distance, which has no outlines to be mistaken for a player's. */
export function pale(pigment: Pigment, outline = 0): Solid {
  return { color: PALETTE[pigment], tint: 0.56, outline };
}

export const SHADOW = { color: PALETTE.bark, grain: 'light', opacity: 0.55 } as const;

/** A motif in the land's own hand, with its foot at the frame's origin. */
export function motif(pad: Pad, id: keyof typeof MOTIFS, where: Frame): void {
  MOTIFS[id].draw(frame(pad, where), { index: 0, isFirst: true, isLast: true });
}
