import { narrowed } from '../../../shared/games/scarlet-wake/dice.ts';
import { KICK_USES } from '../../../shared/games/scarlet-wake/kick.ts';
import { captorWords } from '../../../shared/games/scarlet-wake/lists.ts';
import { NAMELESS } from '../../../shared/games/scarlet-wake/nameless.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { sum } from '../../../shared/sum.ts';
import { listed } from '../../../shared/words.ts';
import { noLimits } from '../engine/engine.ts';
import { escapeGrowth, escapeSettled, isOwedReroll } from './binds.ts';
import { dilemmaSettled } from './dilemmas.ts';
import type { Event } from './events.ts';
import { areAmong, foePool, foesAgainst, idsOf, namesOf, pick } from './foes.ts';
import { type Appliers, onTurn, type Rules, type Stages } from './phase.ts';
import { changed, checklistOf, tickedPool } from './scores.ts';
import { antagonistsOf, bindOf, pcAt, type State, totalRolledBy, trialOf, turnOf, update } from './state.ts';
import { strangerPool, weaponWon } from './weapons.ts';

/** `step` is what the roll does to the trait at stake. */
function stakesSettled(state: State, won: boolean, step: number): Event[] {
  switch (trialOf(state).kind) {
    case 'escape':
      return escapeSettled(state, won, step);
    case 'dilemma':
      return dilemmaSettled(state, won, step);
    case 'bargain':
    case 'training':
      return won ? weaponWon(state, step - 1) : changed(state, { seat: turnOf(state).seat, trait: 'weapon', by: step });
    case 'opposed':
      return [];
  }
}

/** What comes of the roll just made. No re-roll or Fluke follows a failure that is `forced` with Kick. */
export function trialJudged(state: State, forced: boolean): Event[] {
  const { seat } = turnOf(state);
  const { kind, fluke, isReroll } = trialOf(state);
  const [roll, against] = [totalRolledBy(state, seat), totalRolledBy(state, null)];
  if (!forced && roll === against) {
    const parity = fluke ?? (roll % 2 === 0 ? 'even' : 'odd');
    return [{ type: 'trial-repeated', seat, tied: true, fluke: kind === 'opposed' ? null : parity, isReroll }];
  }
  const won = !forced && roll > against;
  const step = won ? (fluke === 'even' ? 2 : 1) : fluke === 'odd' ? -1 : 0;
  if (!won && !forced && isOwedReroll(state)) {
    return [...escapeGrowth(state, step), { type: 'trial-repeated', seat, tied: false, fluke: null, isReroll: true }];
  }
  return [{ type: 'trial-settled', seat, kind, won }, ...stakesSettled(state, won, step)];
}

export const trialRules: Rules<'oppose' | 'let-stand'> = {
  oppose: {
    says: 'In a scene, the Protagonist rolls for anything that another character opposes.',
    stages: ['scene'],
    by: onTurn,
    offer: (state, seat) => ok({ foes: idsOf(foesAgainst(state, seat)), ...checklistOf(pcAt(state, seat)) }),
    decide(state, { seat, command: { traits, stranger, theirTraits, narration, ...command }, limits }) {
      const ours = tickedPool(pcAt(state, seat), traits);
      if (!ours.ok) return ours;
      if (!areAmong(command.foes, limits.foes)) return refuse('One of those opponents is not within this PC’s reach.');
      const foes = pick(foesAgainst(state, seat), command.foes);
      const pool = narrowed(foes.flatMap(foePool), theirTraits);
      const theirs = pool.length > 0 ? ok(pool) : strangerPool(stranger, foes.length > 0 ? [] : theirTraits);
      if (!theirs.ok) return theirs;
      const trial = { ours: ours.value, theirs: theirs.value, opposition: listed(namesOf(foes)) || NAMELESS.stranger };
      return ok([{ type: 'trial-begun', seat, kind: 'opposed', ...trial, narration }]);
    },
  },
  'let-stand': {
    says: 'Antagonists who could pay to fail a roll may let it stand.',
    stages: ['verdict'],
    by: antagonistsOf,
    orTable: true,
    offer: noLimits,
    decide: (state) => ok([{ type: 'let-stand' }, ...trialJudged(state, false)]),
  },
};

export const trialStages: Stages<'trial' | 'verdict'> = {
  trial: {
    waits: onTurn,
    roll: {
      pools(state) {
        const { seat } = turnOf(state);
        const { ours, theirs, opposition } = trialOf(state);
        return [
          { seat, label: pcAt(state, seat).name, pool: ours },
          { seat: null, label: opposition, pool: theirs },
        ];
      },
      result: (state, [ours, theirs]) => [
        { type: 'trial-rolled', seat: turnOf(state).seat, roll: ours?.total ?? 0, against: theirs?.total ?? 0 },
      ],
    },
  },
  verdict: {
    waits: antagonistsOf,
    followUp(state) {
      const { seat } = turnOf(state);
      const hasHope = totalRolledBy(state, seat) >= totalRolledBy(state, null) || isOwedReroll(state);
      // A dead PC's player may hand out Kick at any time, and so just now.
      const kick = pcAt(state, seat).kick + sum(state.pcs.map(({ bequest }) => bequest));
      return hasHope && kick >= KICK_USES.fail.price ? [] : trialJudged(state, false);
    },
  },
};

export const trialAppliers: Appliers<'trial-begun' | 'trial-rolled' | 'trial-repeated' | 'trial-settled'> = {
  'trial-begun'(state, { kind, ours, theirs, ...event }) {
    if (kind === 'escape') bindOf(state).tries++;
    const opposition = kind === 'escape' ? captorWords(bindOf(state).captors) : event.opposition;
    update(state, { stage: 'trial', trial: { kind, ours, theirs, opposition, fluke: null, isReroll: false } });
  },
  'trial-rolled': (state) => update(state, { stage: 'verdict' }),
  'trial-repeated'(state, { fluke, isReroll }) {
    update(state, { stage: 'trial', trial: { ...trialOf(state), fluke, isReroll } });
  },
  'trial-settled': (state) => update(state, { stage: 'scene', trial: null }),
};
