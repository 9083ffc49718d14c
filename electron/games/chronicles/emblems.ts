import { type Card, DECK, isSameCard, nameOfCard, SUITS, type Suit } from '../../../shared/games/chronicles/cards.ts';
import { CULTURES, type Culture, emblemSymbol } from '../../../shared/games/chronicles/terms.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { ensure } from '../engine/ensure.ts';
import type { Events } from './events.ts';
import type { Appliers, Rules, Stages } from './phase.ts';
import { clockwise, findTrait, type State, symbolStage } from './state.ts';

const TRAITS = CULTURES.flatMap((culture) => SUITS.map((suit) => ({ culture, suit })));

function named(state: State): number {
  return state.traits.filter(({ text }) => text !== null).length;
}

function nextTrait(state: State): { culture: Culture; suit: Suit } {
  return ensure(TRAITS[named(state)], 'Trait left to name');
}

function namer(state: State): number {
  return clockwise(state, state.artist, named(state));
}

/** Drawn cards stay out, so the emblems never share a symbol. */
function cardsLeft(state: State, suit: Suit): Card[] {
  return DECK.filter((card) => card.suit === suit && !state.traits.some((out) => isSameCard(out.card, card)));
}

function addSymbol(state: State, { culture, card, glyph }: Events['symbol-drawn' | 'symbol-picked']): void {
  state.traits.push({ culture, card, glyph, text: null });
  state.stage = 'trait';
}

export const emblemStages: Stages<'symbol' | 'pick' | 'trait'> = {
  symbol: { waits: namer },
  pick: { waits: namer },
  trait: { waits: namer },
};

export const emblemRules: Rules<'draw-symbol' | 'pick-symbol' | 'name-trait'> = {
  'draw-symbol': {
    says: 'The eight emblem cards are drawn in turn, clockwise from the artist, each after the last Trait is named.',
    stages: ['symbol'],
    by: 'awaited',
    offer: (state) => ok(nextTrait(state)),
    decide(state, { seat, limits: { culture, suit }, chance, nameOf }) {
      const left = cardsLeft(state, suit);
      const card = ensure(left[chance(left.length)], 'emblem card');
      const symbol = emblemSymbol(card);
      return ok([{ type: 'symbol-drawn', seat, culture, card, glyph: { symbol, name: nameOf(symbol) } }]);
    },
  },
  'pick-symbol': {
    says: 'With real cards, each emblem card is entered by the player who drew it, after the last Trait is named.',
    stages: ['pick'],
    by: 'awaited',
    offer(state) {
      const next = nextTrait(state);
      return ok({ ...next, ranks: cardsLeft(state, next.suit).map(({ rank }) => rank) });
    },
    decide(_, { seat, limits: { culture, suit, ranks }, command: { rank }, nameOf }) {
      const card = { rank, suit };
      if (!ranks.includes(rank)) return refuse(`The ${nameOfCard(card)} is already in the other emblem.`);
      const symbol = emblemSymbol(card);
      return ok([{ type: 'symbol-picked', seat, culture, card, glyph: { symbol, name: nameOf(symbol) } }]);
    },
  },
  'name-trait': {
    says: 'A Trait is named by the player who has just drawn its card.',
    stages: ['trait'],
    by: 'awaited',
    offer: (state) => ok(nextTrait(state)),
    decide: (_, { seat, limits, command }) => ok([{ type: 'trait-named', seat, ...limits, text: command.text }]),
  },
};

export const emblemAppliers: Appliers<'symbol-drawn' | 'symbol-picked' | 'trait-named'> = {
  'symbol-drawn': addSymbol,
  'symbol-picked': addSymbol,
  'trait-named'(state, { culture, suit, text }) {
    ensure(findTrait(state, culture, suit), 'symbol to name').text = text;
    state.stage = named(state) < TRAITS.length ? symbolStage(state.mode) : 'location';
  },
};
