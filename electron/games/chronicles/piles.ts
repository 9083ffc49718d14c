import { type Card, isSameCard, pointsOf } from '../../../shared/games/chronicles/cards.ts';
import type { Hand } from '../../../shared/games/chronicles/outcomes.ts';
import { sum } from '../../../shared/sum.ts';
import type { Chance } from '../engine/game.ts';
import { shuffle } from '../engine/random.ts';
import type { Event, Pile } from './events.ts';
import type { Appliers } from './phase.ts';
import type { State } from './state.ts';

/** Top card first. */
export function cardsIn(state: State, pile: Pile): Card[] {
  return state.piles[pile] ?? [];
}

export function heldBy(state: State, seat: number): number {
  return cardsIn(state, `hand:${seat}`).length;
}

/** How many cards could still be drawn. */
export function drawable(state: State): number {
  return cardsIn(state, 'deck').length + cardsIn(state, 'discards').length;
}

/** Moves the top `count` cards of a pile, or all of it. */
export function move(state: State, from: Pile, to: Pile, count?: number): Event {
  return { type: 'moved', from, to, cards: cardsIn(state, from).slice(0, count) };
}

/** Deals from the deck to each pile in turn. If the deck would run out, the shuffled discards go under it. */
export function deal(state: State, shares: [Pile, number][], chance: Chance): Event[] {
  const deck = [...cardsIn(state, 'deck')];
  const events: Event[] = [];
  if (deck.length < sum(shares.map(([, count]) => count))) {
    const cards = shuffle(cardsIn(state, 'discards'), chance);
    events.push({ type: 'refilled', cards });
    deck.push(...cards);
  }
  for (const [to, count] of shares) events.push({ type: 'moved', from: 'deck', to, cards: deck.splice(0, count) });
  return events;
}

export function scoreHand(seat: number, cards: Card[], bribe = 0): Hand {
  return { seat, cards, bribe, total: sum(cards.map(pointsOf)) + bribe };
}

export const pileAppliers: Appliers<'shuffled' | 'refilled' | 'moved'> = {
  shuffled(state, { cards }) {
    state.piles = { deck: cards };
  },
  refilled(state, { cards }) {
    state.piles.deck = [...cardsIn(state, 'deck'), ...cards];
    state.piles.discards = [];
  },
  moved(state, { from, to, cards }) {
    state.piles[from] = cardsIn(state, from).filter((card) => !cards.some((gone) => isSameCard(card, gone)));
    state.piles[to] = [...cardsIn(state, to), ...cards];
  },
};
