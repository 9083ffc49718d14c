import { z } from 'zod';

/** Lowest first. */
export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'] as const;
/** In the order that an emblem is drawn. */
export const SUITS = ['clubs', 'hearts', 'diamonds', 'spades'] as const;

export const rankSchema = z.enum(RANKS);
export const suitSchema = z.enum(SUITS);
export const cardSchema = z.object({ rank: rankSchema, suit: suitSchema });
export type Rank = z.infer<typeof rankSchema>;
export type Suit = z.infer<typeof suitSchema>;
export type Card = z.infer<typeof cardSchema>;

export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank) => ({ rank, suit })));

export function isSameCard(a: Card, b: Card): boolean {
  return a.rank === b.rank && a.suit === b.suit;
}

/** From 2 to 14, the ace high. */
export function heightOf({ rank }: Card): number {
  return RANKS.indexOf(rank) + 2;
}

/** What a card scores in a push or a battle. */
export function pointsOf({ rank }: Card): number {
  if (rank === 'A') return 3;
  return rank === 'J' || rank === 'Q' || rank === 'K' ? 2 : 1;
}

const RANK_NAMES: Partial<Record<Rank, string>> = { J: 'jack', Q: 'queen', K: 'king', A: 'ace' };

/** "queen of hearts". */
export function nameOfCard({ rank, suit }: Card): string {
  return `${RANK_NAMES[rank] ?? rank} of ${suit}`;
}
