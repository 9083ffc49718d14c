import type { Hand } from '../../../../../../shared/mural/sketch/pad.ts';

/** The Frieze's pigments. Each is duller than the cultures' woad and red ochre, which are kept for people. */
export const PALETTE = {
  bone: '#f4e9d2',
  sand: '#dfbf80',
  gold: '#d6a034',
  clay: '#bd6a3c',
  bark: '#7a5232',
  olive: '#979a4c',
  pine: '#56744a',
  water: '#4f8796',
  sky: '#9cc0c4',
  stone: '#948b7e',
  plum: '#74506c',
  char: '#453a34',
} as const;

/** Thinner and paler than a player's ink. */
export const HAND: Hand = { weight: 3.2, strength: 0.66 };
