// Every colour and tint costs a grain tile when it is painted, so drawings keep to three strengths of each.
import type { Paint } from './draw.ts';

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

type Pigment = keyof typeof PALETTE;
export type Solid = Paint & { outline: number };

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
