import { MOST_CONTEST_ROLLS } from '../../../shared/games/scarlet-wake/commands.ts';
import { narrowed, type Pool, type Throw } from '../../../shared/games/scarlet-wake/dice.ts';
import type { Limits } from '../../../shared/games/scarlet-wake/offers.ts';
import type { Trait } from '../../../shared/games/scarlet-wake/traits.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { sum } from '../../../shared/sum.ts';
import { noLimits } from '../engine/engine.ts';
import { contestWon, rivalsOf, stillIn } from './cooperation.ts';
import type { Event } from './events.ts';
import { areAmong, isContestDue, rivalsFor } from './foes.ts';
import { type After, type Appliers, onTurn, type Rules, type Stages } from './phase.ts';
import { killBarred } from './scene-event-limit.ts';
import { countWave, poolOf, roomOf } from './scores.ts';
import { contestBarred } from './signals.ts';
import {
  bossAt,
  contestOf,
  encounterOf,
  findBoss,
  type Pc,
  pcAt,
  protagonistsOf,
  type State,
  totalRolledBy,
  turnOf,
  update,
} from './state.ts';

export function contestBegun(state: State): Event[] {
  const boss = bossAt(state, encounterOf(state).boss);
  const { seat } = turnOf(state);
  const seats = [seat, ...rivalsFor(state, boss, seat)];
  return [{ type: 'contest-begun', boss: boss.id, seats }];
}

/** Style, which nobody can be deprived of, stands in when Kick has taken every agreed trait. */
function contestPool(pc: Pc, traits: Trait[]): Pool {
  const pool = narrowed(poolOf(pc), traits);
  return pool.length > 0 ? pool : narrowed(poolOf(pc), ['style']);
}

function contestRolled(state: State, throws: Throw[]): Event {
  const seats = stillIn(state);
  const rolls = throws.map(({ total }) => total);
  const rollOf = (seat: number): number => rolls[seats.indexOf(seat)] ?? 0;
  const ranked = seats.toSorted((a, b) => rollOf(b) - rollOf(a));
  const winner = ranked.find((seat) => rivalsOf(state, seat).every((rival) => rollOf(rival) < rollOf(seat))) ?? null;
  const isRepeated = winner === null && contestOf(state).rolls !== null;
  const leads = (seat: number): boolean => rivalsOf(state, seat).some((rival) => rollOf(rival) < rollOf(seat));
  return { type: 'contest-rolled', seats, rolls, winner, dealers: isRepeated ? [] : ranked.filter(leads) };
}

function dealer(state: State): number[] {
  return contestOf(state).dealers.slice(0, 1);
}

function leadOf(state: State, seat: number): Limits['deal'] {
  const rivals = rivalsOf(state, seat)
    .map((rival) => ({ seat: rival, most: totalRolledBy(state, seat) - totalRolledBy(state, rival) }))
    .filter(({ most }) => most > 0);
  return { fuel: Math.max(...rivals.map(({ most }) => most)), rivals };
}

/** All the Fuel of a roll lands together, so that a PC who is forced out still deals their own lead. */
function fuelLanded(state: State): Event[] {
  return stillIn(state).flatMap((seat): Event[] => {
    const blows = contestOf(state).dealt.filter(({ to, fuel }) => to === seat && fuel > 0);
    const [fuel, room] = [sum(blows.map((blow) => blow.fuel)), roomOf(pcAt(state, seat))];
    if (fuel === 0) return [];
    const taken: Event = { type: 'fuel-taken', seat, fuel: Math.min(fuel, room) };
    return fuel > room ? [taken, { type: 'knocked-out', seat, by: blows.map(({ from }) => from) }] : [taken];
  });
}

function rollSettled(before: State, after: After): Event[] {
  const landed = fuelLanded(before);
  const state = after(landed);
  const { parties, rolls, winners } = contestOf(state);
  const winsOf = (party: number[]): number => winners.filter((winner) => party.includes(winner)).length;
  const isDue = rolls !== null && winners.length >= rolls;
  const leaders = parties.filter((party) => !isDue || winsOf(party) === Math.max(...parties.map(winsOf)));
  if (leaders.length === 1) return [...landed, ...contestWon(state, leaders.flat())];
  return [...landed, isDue ? { type: 'sudden-death', seats: leaders.flat() } : { type: 'contest-resumed' }];
}

export const contestRules: Rules<'challenge' | 'agree-terms' | 'deal'> = {
  challenge: {
    says: 'A Protagonist who has sought a shared Boss may call the contest for it.',
    stages: ['encounter'],
    by: onTurn,
    offer(state, seat) {
      const boss = findBoss(state, encounterOf(state).boss);
      if (!boss || !isContestDue(state, boss, seat)) return refuse('Nobody here has a kill to contest.');
      if (encounterOf(state).waves > 0) return refuse('A contest is called before the first Wave of an encounter.');
      return killBarred(state, boss) ?? contestBarred(state) ?? noLimits();
    },
    decide: (state) => ok(contestBegun(state)),
  },
  'agree-terms': {
    says: 'The rivals agree the terms of a contest before its first roll.',
    stages: ['terms'],
    by: protagonistsOf,
    orTable: true,
    offer: noLimits,
    decide(state, { command: { rolls, traits, narration } }) {
      if (rolls !== null && (rolls < 1 || rolls > MOST_CONTEST_ROLLS || rolls % 2 === 0)) {
        return refuse(`A contest runs until one stands, or for an odd number of rolls up to ${MOST_CONTEST_ROLLS}.`);
      }
      const bare = stillIn(state).find((seat) => narrowed(poolOf(pcAt(state, seat)), traits).length === 0);
      if (bare !== undefined) return refuse(`Those traits would leave ${pcAt(state, bare).name} with no dice.`);
      return ok([{ type: 'terms-agreed', rolls, traits, narration }]);
    },
  },
  deal: {
    says: 'In a contest, each PC from the highest roll down deals out their lead.',
    stages: ['dealing'],
    by: dealer,
    offer: (state, seat) => ok(leadOf(state, seat)),
    decide(_, { seat, command, limits: { fuel, rivals } }) {
      const shares = command.shares.filter((share) => share.fuel > 0);
      const seatsIn = (list: { seat: number }[]): number[] => list.map((one) => one.seat);
      const isWithinLead = (share: (typeof shares)[number]): boolean =>
        rivals.some((rival) => rival.seat === share.seat && share.fuel <= rival.most);
      if (!areAmong(seatsIn(shares), seatsIn(rivals)) || !shares.every(isWithinLead)) {
        return refuse('A rival takes no more Fuel than your lead over that rival.');
      }
      if (sum(shares.map((share) => share.fuel)) !== fuel) return refuse(`Exactly ${fuel} Fuel must be dealt out.`);
      return ok([{ type: 'lead-dealt', seat, shares }]);
    },
  },
};

export const contestStages: Stages<'terms' | 'contest' | 'dealing'> = {
  terms: { waits: protagonistsOf },
  contest: {
    waits: stillIn,
    roll: {
      pools: (state) =>
        stillIn(state).map((seat) => {
          const pc = pcAt(state, seat);
          return { seat, label: pc.name, pool: contestPool(pc, contestOf(state).traits) };
        }),
      result: (state, throws) => [contestRolled(state, throws)],
    },
  },
  dealing: {
    waits: dealer,
    followUp(state, { after }) {
      const [seat] = dealer(state);
      if (seat === undefined) return rollSettled(state, after);
      const { fuel, rivals } = leadOf(state, seat);
      if (rivals.length > 1) return [];
      return [{ type: 'lead-dealt', seat, shares: rivals.map((rival) => ({ seat: rival.seat, fuel })) }];
    },
  },
};

function keepOnly(state: State, isIn: (seat: number) => boolean): void {
  const contest = contestOf(state);
  contest.parties = contest.parties.map((party) => party.filter(isIn)).filter((party) => party.length > 0);
}

function awaitNextRoll(state: State): void {
  update(state, { stage: 'contest', contest: { ...contestOf(state), dealt: [] } });
}

type ContestEvent = 'contest-begun' | 'terms-agreed' | 'contest-rolled' | 'lead-dealt' | 'knocked-out';

export const contestAppliers: Appliers<ContestEvent | 'sudden-death' | 'contest-resumed'> = {
  'contest-begun'(state, { boss, seats }) {
    const fresh = { rolls: null, traits: [], winners: [], offers: [], thrown: 0, dealt: [], dealers: [], bound: [] };
    const contest = { boss, entrants: seats, parties: seats.map((seat) => [seat]), ...fresh };
    update(state, { stage: 'terms', encounter: null, contest });
  },
  'terms-agreed'(state, { rolls, traits }) {
    update(state, { stage: 'contest', contest: { ...contestOf(state), rolls, traits } });
  },
  'contest-rolled'(state, { seats, winner, dealers }) {
    const contest = contestOf(state);
    for (const seat of seats) countWave(pcAt(state, seat));
    if (winner !== null) contest.winners.push(winner);
    update(state, { stage: 'dealing', contest: { ...contest, thrown: contest.thrown + 1, dealers } });
  },
  'lead-dealt'(state, { seat: from, shares }) {
    const contest = contestOf(state);
    contest.dealt.push(...shares.map(({ seat: to, fuel }) => ({ from, to, fuel })));
    contest.dealers = contest.dealers.slice(1);
  },
  'knocked-out'(state, { seat, by }) {
    contestOf(state).bound.push({ seat, by });
    keepOnly(state, (other) => other !== seat);
  },
  'sudden-death'(state, { seats }) {
    keepOnly(state, (seat) => seats.includes(seat));
    awaitNextRoll(state);
  },
  'contest-resumed': awaitNextRoll,
};
