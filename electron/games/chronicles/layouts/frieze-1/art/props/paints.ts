import { MOTIFS } from '../../../../../../../shared/mural/patterns/motifs.ts';
import { type Frame, frame, type Pad } from '../../../../../../../shared/mural/sketch/pad.ts';
import { PALETTE } from '../palette.ts';

export { deep, pale, soft } from '../../../../../../../shared/mural/sketch/palette.ts';

export const SHADOW = { color: PALETTE.bark, grain: 'light', opacity: 0.55 } as const;

/** A motif in the land's own hand, with its foot at the frame's origin. */
export function motif(pad: Pad, id: keyof typeof MOTIFS, where: Frame): void {
  MOTIFS[id].draw(frame(pad, where), { index: 0, isFirst: true, isLast: true });
}
