import type { Hand } from '../../../../../../shared/mural/sketch/pad.ts';

export { PALETTE } from '../../../../../../shared/mural/sketch/palette.ts';

/** Thinner and paler than a player's ink. */
export const HAND: Hand = { weight: 3.2, strength: 0.66 };
