import { warSymbol } from '../../../shared/games/chronicles/terms.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { counted } from '../../../shared/words.ts';
import type { Chance } from '../engine/game.ts';
import { CARDS } from './amounts.ts';
import { faceOf } from './characters.ts';
import type { Event } from './events.ts';
import type { Appliers, Rules, Stages } from './phase.ts';
import { cardsIn, deal, heldBy, move } from './piles.ts';
import { enemyOf, playOf, principalsOf, recordOf, type State, scribeOf } from './state.ts';

/** The new cards join the omens that the Enemy still holds. */
export function beginAttack(state: State, chance: Chance): Event[] {
  return [{ type: 'attack-begun' }, ...deal(state, [[`hand:${enemyOf(state)}`, CARDS.attack]], chance)];
}

export const attackStages: Stages<'attack-hand' | 'atrocity'> = {
  'attack-hand': { waits: enemyOf },
  atrocity: { waits: enemyOf },
};

export const attackRules: Rules<'swap-attack' | 'atrocity'> = {
  'swap-attack': {
    says: 'The Enemy swaps attack cards once, as the attack starts.',
    stages: ['attack-hand'],
    by: 'awaited',
    offer: (state, seat) => ok({ held: heldBy(state, seat), most: cardsIn(state, 'emblem').length }),
    decide(state, { seat, limits, command: { places } }) {
      const cards = cardsIn(state, `hand:${seat}`).filter((_, place) => places.includes(place));
      if (cards.length < places.length) return refuse('A swap names cards of the attack hand, each once.');
      if (cards.length > limits.most) {
        return refuse(`The emblem has only ${counted(limits.most, 'card')} to swap in.`);
      }
      return ok([
        { type: 'attack-swapped', seat, cards: cards.length },
        { type: 'moved', from: `hand:${seat}`, to: 'discards', cards },
        move(state, 'emblem', `hand:${seat}`, cards.length),
        { type: 'moved', from: 'emblem', to: 'discards', cards: cardsIn(state, 'emblem').slice(cards.length) },
      ]);
    },
  },
  atrocity: {
    says: 'The Enemy tells the atrocity once the attack hand is settled.',
    stages: ['atrocity'],
    by: 'awaited',
    offer: (state) => ok({ seats: principalsOf(state), mustDie: scribeOf(state) }),
    decide(state, { seat, limits, command, nameOf }) {
      if (!command.doomed.every((one) => limits.seats.includes(one))) {
        return refuse('Only this scene’s principal characters can die in the atrocity.');
      }
      if (!command.doomed.includes(limits.mustDie)) return refuse('The Scribe’s character must die in the atrocity.');
      const doomed = limits.seats.filter((one) => command.doomed.includes(one));
      const symbol = warSymbol(faceOf(state, seat));
      return ok([
        { type: 'atrocity-told', seat, glyph: { symbol, name: nameOf(symbol) }, doomed, narration: command.narration },
        // The Scribe has no choice, so is not asked.
        { type: 'stood', seat: scribeOf(state), battles: true, awards: [] },
      ]);
    },
  },
};

export const attackAppliers: Appliers<'attack-begun' | 'attack-swapped' | 'atrocity-told'> = {
  'attack-begun'(state) {
    state.stage = 'attack-hand';
  },
  'attack-swapped'(state) {
    state.stage = 'atrocity';
  },
  'atrocity-told'(state, { glyph, doomed }) {
    recordOf(state).atrocity = glyph;
    playOf(state).doomed = doomed;
    state.stage = 'battle';
  },
};
