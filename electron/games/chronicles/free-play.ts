import { ok, refuse } from '../../../shared/result.ts';
import { CARDS } from './amounts.ts';
import { beginAttack } from './attack.ts';
import type { Appliers, Rules, Stages } from './phase.ts';
import { heldBy, move } from './piles.ts';
import { enemyOf, playOf, type State } from './state.ts';

function omensLeft(state: State): number {
  return heldBy(state, enemyOf(state));
}

export const freePlayStages: Stages<'first-omen' | 'free-play'> = {
  'first-omen': { waits: enemyOf },
  'free-play': {
    waits: enemyOf,
    followUp: (state, { chance }) => (playOf(state).closed || omensLeft(state) === 0 ? beginAttack(state, chance) : []),
  },
};

export const freePlayRules: Rules<'omen' | 'close'> = {
  omen: {
    says: 'The Enemy plays omens once every character is introduced, and never during a push.',
    stages: ['first-omen', 'free-play'],
    by: 'awaited',
    offer: (state) => ok({ held: omensLeft(state) }),
    decide: (state, { seat, command: { narration } }) =>
      ok([{ type: 'omen-told', seat, narration }, move(state, `hand:${seat}`, 'emblem', 1)]),
  },
  close: {
    says: 'The Enemy may close the scene during free play, and never during a push.',
    stages: ['free-play'],
    by: 'awaited',
    offer: (state) => ok({ attackHand: CARDS.attack + omensLeft(state) - 1 }),
    decide(state, { seat, command }) {
      if (!command.agreed) return refuse('Closing early needs the table’s word that nobody wants to push.');
      return ok([{ type: 'scene-closed', seat }, move(state, `hand:${seat}`, 'discards', 1)]);
    },
  },
};

export const freePlayAppliers: Appliers<'omen-told' | 'scene-closed'> = {
  'omen-told'(state) {
    playOf(state).results.push = null;
    state.stage = 'free-play';
  },
  'scene-closed'(state) {
    const play = playOf(state);
    play.closed = true;
    play.results.push = null;
  },
};
