import { fireFrom } from '../../../shared/games/scarlet-wake/dice.ts';
import { ok, type Refusal, refuse } from '../../../shared/result.ts';
import { counted, listed } from '../../../shared/words.ts';
import { noLimits } from '../engine/engine.ts';
import type { Event } from './events.ts';
import { fightersFor, isContestDue, seekableBy, standingOf } from './foes.ts';
import { type Appliers, onTurn, type Rules, type Stages } from './phase.ts';
import { killBarred } from './scene-event-limit.ts';
import { changed } from './scores.ts';
import { hasBurnt } from './signals.ts';
import {
  antagonistsOf,
  bossAt,
  encounterOf,
  findBoss,
  pcAt,
  protagonistsOf,
  type State,
  sceneOf,
  turnOf,
  update,
} from './state.ts';

/** Why this PC cannot seek a Boss, or any. */
export function seekingBarred(state: State, seat: number, id?: number): Refusal {
  const standing = standingOf(state, seat);
  const [lowest] = standing;
  if (!lowest) return refuse(`${pcAt(state, seat).name}’s List is finished.`);
  const boss = id === undefined ? lowest : standing.find((one) => one.id === id);
  if (!boss) return refuse('That is not a Boss still standing on this List.');
  if (boss.holders.length === 0) return refuse(`A List is taken in order, and ${lowest.name} comes first.`);
  const holders = listed(boss.holders.map((holder) => pcAt(state, holder).name));
  return refuse(`The right to kill ${boss.name} is held by ${holders}.`);
}

/** The end of an encounter that is not won. Calling all at once and failing costs all Name. */
export function encounterLeft(state: State): Event[] {
  if (!state.encounter) return [];
  const { seats, allAtOnce } = state.encounter;
  const losses = seats.map((seat) => ({ seat, trait: 'name' as const, by: -pcAt(state, seat).scores.name }));
  const shame: Event[] = [{ type: 'all-at-once-settled', seats, won: false }, ...changed(state, ...losses)];
  return [...(allAtOnce ? shame : []), { type: 'encounter-ended' }];
}

function unpursued(state: State): Refusal | undefined {
  const { name, pursuers } = pcAt(state, turnOf(state).seat);
  return pursuers.length > 0 ? undefined : refuse(`No Peon or Sub-Boss bought with Kick is after ${name}.`);
}

/** Otherwise pursuers could undo every flight, and so block the Boss. */
function ambushSpent(state: State): Refusal | undefined {
  if (!state.ambushed) return undefined;
  const { name } = pcAt(state, turnOf(state).seat);
  return refuse(`${name} has already been ambushed in this scene. Another ambush needs a new pursuer.`);
}

/** Stepping back before any Wave of one's own choosing is not flight. */
function isEngaged(state: State): boolean {
  const { waves, forced } = encounterOf(state);
  return waves > 0 || forced;
}

export const encounterRules: Rules<'seek' | 'face-pursuers' | 'ambush' | 'burn' | 'flee'> = {
  seek: {
    says: 'In a scene, the Protagonist may seek the next Boss on their List.',
    stages: ['scene'],
    by: onTurn,
    offer(state, seat) {
      const bosses = seekableBy(state, seat).map(({ id }) => id);
      return bosses.length > 0 ? ok({ bosses }) : seekingBarred(state, seat);
    },
    decide(state, { seat, command: { boss }, limits: { bosses } }) {
      if (!bosses.includes(boss)) return seekingBarred(state, seat, boss);
      const seats = fightersFor(state, bossAt(state, boss), seat);
      return ok([{ type: 'encounter-begun', seats, boss, forced: false, narration: '' }]);
    },
  },
  'face-pursuers': {
    says: 'In a scene, the Protagonist may turn on their pursuers.',
    stages: ['scene'],
    by: onTurn,
    offer: (state) => unpursued(state) ?? noLimits(),
    decide: (_, { seat }) => ok([{ type: 'encounter-begun', seats: [seat], boss: null, forced: false, narration: '' }]),
  },
  ambush: {
    says: 'The Antagonists may start an encounter with those bought with Kick, but never in a Snippet or a Bind.',
    stages: ['scene'],
    by: antagonistsOf,
    orTable: true,
    offer: (state) => unpursued(state) ?? ambushSpent(state) ?? noLimits(),
    decide: (state, { command: { narration } }) =>
      ok([{ type: 'encounter-begun', seats: onTurn(state), boss: null, forced: true, narration }]),
  },
  burn: {
    says: 'A PC may burn Fuel before the first Wave of an encounter.',
    stages: ['encounter'],
    by: protagonistsOf,
    offer(state, seat) {
      const { waves, possessor, boss: id } = encounterOf(state);
      const { fuel } = pcAt(state, seat);
      const boss = findBoss(state, id);
      if (waves > 0) return refuse('Fuel is burnt only before the first Wave of an encounter.');
      if (possessor) return refuse('A Weapon must be won without burning Fuel.');
      if (boss?.peons.length === 0 && isContestDue(state, boss, seat)) {
        return refuse(`The contest for ${boss.name} comes first. Its winner may burn Fuel afterwards.`);
      }
      const spent = boss?.peons.length === 0 ? killBarred(state, boss) : undefined;
      if (spent) return spent;
      return fuel < 2 ? refuse('It takes 2 Fuel to make 1 Fire.') : ok({ most: fuel - (fuel % 2) });
    },
    decide(_, { seat, command: { fuel }, limits: { most } }) {
      if (fuel < 2 || fuel > most || fuel % 2 !== 0) return refuse(`Burn an even amount of Fuel, from 2 to ${most}.`);
      return ok([{ type: 'burnt', seat, fuel, fire: fireFrom(fuel) }]);
    },
  },
  flee: {
    says: 'The Protagonist may flee an encounter between Waves.',
    stages: ['encounter'],
    by: onTurn,
    offer(state) {
      const { seats, waves } = encounterOf(state);
      if (waves === 0 && hasBurnt(state)) {
        return refuse('Fuel has been burnt for this encounter, so at least one Wave must be fought.');
      }
      const pcs = seats.map((seat) => pcAt(state, seat));
      const held = isEngaged(state) && pcs.find(({ cornered }) => cornered > 0);
      return held
        ? refuse(`Can’t Run, Can’t Hide holds ${held.name} for ${counted(held.cornered, 'more Wave')}.`)
        : noLimits();
    },
    decide(state, { command: { narration } }) {
      const fled: Event = { type: 'fled', seats: encounterOf(state).seats, engaged: isEngaged(state), narration };
      return ok([fled, ...encounterLeft(state)]);
    },
  },
};

export const encounterStages: Stages<'encounter'> = { encounter: { waits: onTurn } };

export const encounterAppliers: Appliers<'encounter-begun' | 'burnt' | 'encounter-ended'> = {
  'encounter-begun'(state, { seats, boss, forced }) {
    const fresh = { possessor: null, waves: 0, allAtOnce: false, sittingOut: [], healed: [], wave: null };
    update(state, { stage: 'encounter', encounter: { seats, boss, forced, ...fresh } });
    if (boss !== null) sceneOf(state).boss = boss;
    else if (forced) state.ambushed = true;
  },
  burnt(state, { seat, fuel, fire }) {
    const pc = pcAt(state, seat);
    pc.fuel -= fuel;
    pc.fire += fire;
  },
  'encounter-ended'(state) {
    for (const seat of encounterOf(state).seats) pcAt(state, seat).fire = 0;
    if (encounterOf(state).waves > 0) sceneOf(state).hasFought = true;
    update(state, { stage: 'scene', encounter: null });
  },
};
