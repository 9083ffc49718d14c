import { heightOf } from '../../../shared/games/chronicles/cards.ts';
import { type Battle, type Fate, isDeath } from '../../../shared/games/chronicles/outcomes.ts';
import { rivalOf } from '../../../shared/games/chronicles/terms.ts';
import { ok } from '../../../shared/result.ts';
import { sum } from '../../../shared/sum.ts';
import { noLimits } from '../engine/engine.ts';
import { ensure } from '../engine/ensure.ts';
import { AWARDS } from './amounts.ts';
import type { Event } from './events.ts';
import type { Appliers, Rules, Stages } from './phase.ts';
import { cardsIn, move, scoreHand } from './piles.ts';
import { enemyOf, playOf, principalsOf, recordOf, type State } from './state.ts';

export const USUAL_LOOT_STAMP = 'icon:open-treasure-chest';

function battleOf(state: State): Battle {
  const play = playOf(state);
  const { culture } = recordOf(state);
  const enemy = scoreHand(play.enemy, cardsIn(state, `hand:${play.enemy}`));
  const battlers = play.stands
    .filter(({ battles }) => battles)
    .map(({ seat }) => scoreHand(seat, cardsIn(state, `hand:${seat}`)));
  const total = sum(battlers.map((hand) => hand.total));
  const enemyWon = enemy.total >= total;
  const highest = enemy.cards.reduce((best, card) => (heightOf(card) > heightOf(best) ? card : best));

  function fateOf(seat: number): Fate {
    const hand = battlers.find((battler) => battler.seat === seat);
    if (!hand) return play.doomed.includes(seat) ? 'slain' : 'spared';
    if (!enemyWon) return 'won';
    return hand.cards.some((card) => heightOf(card) >= heightOf(highest)) ? 'escaped' : 'fell';
  }

  const fates = principalsOf(state).map((seat) => ({ seat, fate: fateOf(seat) }));
  const margin = Math.abs(enemy.total - total);
  const losers = enemyWon ? culture : rivalOf(culture);
  const corpses = { croen: 0, iho: 0 };
  corpses[losers] += margin;
  corpses[culture] += fates.filter(({ fate }) => isDeath(fate)).length;
  return { enemy, battlers, total, enemyWon, margin, losers, highest, fates, corpses };
}

function fight(state: State): Event[] {
  const battle = battleOf(state);
  const { enemy, battlers } = battle;
  const awards = battle.enemyWon
    ? [{ seat: enemy.seat, votes: AWARDS.battle * battlers.length }]
    : battlers.map(({ seat }) => ({ seat, votes: AWARDS.battle }));
  const discards = [enemy, ...battlers].map(({ seat }) => move(state, `hand:${seat}`, 'discards'));
  return [{ type: 'battle-fought', battle, awards }, ...discards];
}

function nextToStand(state: State): number | undefined {
  return principalsOf(state)[playOf(state).stands.length];
}

export const battleStages: Stages<'battle' | 'loot' | 'aftermath'> = {
  battle: {
    waits: (state) => ensure(nextToStand(state), 'player yet to stand'),
    followUp: (state) => (nextToStand(state) === undefined ? fight(state) : []),
  },
  loot: { waits: enemyOf },
  aftermath: {},
};

export const battleRules: Rules<'stand' | 'name-loot' | 'move-on'> = {
  stand: {
    says: 'After the atrocity the Scribe must battle, and each Other in turn battles or accedes.',
    stages: ['battle'],
    by: 'awaited',
    offer: () => ok({ accedeGain: AWARDS.acceded, winGain: AWARDS.battle }),
    decide(state, { seat, limits, command: { battles } }) {
      if (battles) return ok([{ type: 'stood', seat, battles, awards: [] }]);
      const awards = [{ seat, votes: limits.accedeGain }];
      return ok([{ type: 'stood', seat, battles, awards }, move(state, `hand:${seat}`, 'discards')]);
    },
  },
  'name-loot': {
    says: 'The Loot is named by an Enemy who has just won the battle.',
    stages: ['loot'],
    by: 'awaited',
    offer: () => ok({ stamp: USUAL_LOOT_STAMP }),
    decide: (_, { seat, command: { name, stamp, narration } }) =>
      ok([{ type: 'loot-named', seat, name, stamp, narration }]),
  },
  'move-on': {
    says: 'The table moves on to the theme after a battle that the Enemy lost.',
    stages: ['aftermath'],
    by: 'table',
    offer: noLimits,
    decide: (_, { command: { narration } }) => ok([{ type: 'moved-on', narration }]),
  },
};

export const battleAppliers: Appliers<'stood' | 'battle-fought' | 'loot-named' | 'moved-on'> = {
  stood(state, { seat, battles }) {
    playOf(state).stands.push({ seat, battles });
  },
  'battle-fought'(state, { battle, awards }) {
    const record = recordOf(state);
    record.corpses = { ...battle.corpses };
    for (const part of record.cast) part.fate = battle.fates.find(({ seat }) => seat === part.seat)?.fate ?? null;
    playOf(state).results.battle = { battle, awards };
    state.stage = battle.enemyWon ? 'loot' : 'aftermath';
  },
  'loot-named'(state, { name, stamp }) {
    recordOf(state).loot = { name, stamp };
    state.stage = 'ballot';
  },
  'moved-on'(state) {
    state.stage = 'ballot';
  },
};
