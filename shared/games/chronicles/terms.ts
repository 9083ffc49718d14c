import { z } from 'zod';
import type { Card, Rank, Suit } from './cards.ts';

export const CULTURES = ['croen', 'iho'] as const;
export const cultureSchema = z.enum(CULTURES);
export type Culture = z.infer<typeof cultureSchema>;
export const CULTURE_NAMES: Record<Culture, string> = { croen: 'Croen', iho: 'Iho' };

export function rivalOf(culture: Culture): Culture {
  return culture === 'croen' ? 'iho' : 'croen';
}

export const PURPOSES = ['crown', 'people', 'shield', 'swords', 'heart'] as const;
export const purposeSchema = z.enum(PURPOSES);
export type Purpose = z.infer<typeof purposeSchema>;

export const TRAIT_NAMES: Record<Suit, string> = {
  clubs: 'Aspect',
  hearts: 'Belief',
  diamonds: 'Rule',
  spades: 'Repute',
};

/** The part of life that each Rule symbol governs. */
export const INFLUENCES: Record<Rank, string> = {
  2: 'hunting',
  3: 'work',
  4: 'trade',
  5: 'feasting',
  6: 'marriage',
  7: 'learning',
  8: 'property',
  9: 'travel',
  10: 'art',
  J: 'war',
  Q: 'worship',
  K: 'leadership',
  A: 'justice',
};

export function emblemSymbol({ rank, suit }: Card): string {
  return `${TRAIT_NAMES[suit].toLowerCase()}:${rank}`;
}

export function warSymbol({ rank }: Pick<Card, 'rank'>): string {
  return `war:${rank}`;
}

export function purposeSymbol(purpose: Purpose): string {
  return `purpose:${purpose}`;
}

export function corpseSymbol(culture: Culture): string {
  return `corpse:${culture}`;
}
