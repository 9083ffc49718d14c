import { poolWords, rangeOf, type Throw } from '../../../shared/games/scarlet-wake/dice.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { sum } from '../../../shared/sum.ts';
import { noLimits } from '../engine/engine.ts';
import { ensure } from '../engine/ensure.ts';
import { type Appliers, type Rules, type Stages, stagesBut } from './phase.ts';
import { update } from './state.ts';

/** Each stage says what is rolled in it, and what comes of that. */
export function rollRules(stages: Stages): Rules<'roll'> {
  return {
    roll: {
      says: 'Dice are rolled for the turn order, a Wave, a contest or an opposed roll, by those who are in it.',
      stages: stagesBut().filter((stage) => stages[stage].roll),
      by: 'awaited',
      orTable: true,
      offer: noLimits,
      decide(state, { command: { totals }, chance }) {
        const roll = ensure(stages[state.stage].roll, 'roll');
        const pools = roll.pools(state);
        if (totals && totals.length !== pools.length)
          return refuse(`This roll needs ${pools.length} totals, one for each pool.`);
        const throws: Throw[] = [];
        for (const [place, { seat, label, pool }] of pools.entries()) {
          const faces = totals ? null : pool.map(({ sides }) => 1 + chance(sides));
          const total = totals?.[place] ?? sum(faces ?? []);
          const { least, most } = rangeOf(pool);
          if (total < least || total > most) {
            return refuse(
              `The roll for ${label} is ${poolWords(pool)}, which gives ${least} to ${most}, not ${total}.`,
            );
          }
          throws.push({ seat, pool, faces, total });
        }
        return ok([{ type: 'rolled', throws }, ...roll.result(state, throws)]);
      },
    },
  };
}

export const rollAppliers: Appliers<'rolled'> = {
  rolled: (state, { throws }) => update(state, { rolled: throws, rolls: state.rolls + 1 }),
};
