import { DECK, isSameCard, SUITS, type Suit } from '../../../shared/games/chronicles/cards.ts';
import { CULTURES, type Culture, emblemSymbol } from '../../../shared/games/chronicles/terms.ts';
import { ok } from '../../../shared/result.ts';
import type { Appliers, Rules, Stages } from './phase.ts';
import { clockwise, findTrait, type State, sure } from './state.ts';

const TRAITS = CULTURES.flatMap((culture) => SUITS.map((suit) => ({ culture, suit })));

function named(state: State): number {
  return state.traits.filter(({ text }) => text !== null).length;
}

function nextTrait(state: State): { culture: Culture; suit: Suit } {
  return sure(TRAITS[named(state)], 'Trait left to name');
}

function turn(state: State): number {
  return clockwise(state, state.artist, named(state));
}

export const emblemStages: Stages<'symbol' | 'trait'> = { symbol: { turn }, trait: { turn } };

export const emblemRules: Rules<'draw-symbol' | 'name-trait'> = {
  'draw-symbol': {
    says: 'The eight emblem cards are drawn in turn, clockwise from the artist, each after the last Trait is named.',
    stages: ['symbol'],
    by: 'turn',
    offer: (state) => ok(nextTrait(state)),
    decide(state, { seat, limits: { culture, suit }, chance, nameOf }) {
      const left = DECK.filter((card) => card.suit === suit && !state.traits.some((out) => isSameCard(out.card, card)));
      const card = sure(left[chance(left.length)], 'emblem card');
      const symbol = emblemSymbol(card);
      return ok([{ type: 'symbol-drawn', seat, culture, card, glyph: { symbol, name: nameOf(symbol) } }]);
    },
  },
  'name-trait': {
    says: 'A Trait is named by the player who has just drawn its card.',
    stages: ['trait'],
    by: 'turn',
    offer: (state) => ok(nextTrait(state)),
    decide: (_, { seat, limits, command }) => ok([{ type: 'trait-named', seat, ...limits, text: command.text }]),
  },
};

export const emblemAppliers: Appliers<'symbol-drawn' | 'trait-named'> = {
  'symbol-drawn'(state, { culture, card, glyph }) {
    state.traits.push({ culture, card, glyph, text: null });
    state.stage = 'trait';
  },
  'trait-named'(state, { culture, suit, text }) {
    sure(findTrait(state, culture, suit), 'symbol to name').text = text;
    state.stage = named(state) < TRAITS.length ? 'symbol' : 'location';
  },
};
