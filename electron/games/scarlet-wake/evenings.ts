import type { Reward } from '../../../shared/games/scarlet-wake/commands.ts';
import type { Throw } from '../../../shared/games/scarlet-wake/dice.ts';
import { TRAITS, withinBounds } from '../../../shared/games/scarlet-wake/traits.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { noLimits } from '../engine/engine.ts';
import { ensure } from '../engine/ensure.ts';
import type { Event } from './events.ts';
import { faultsAt } from './making.ts';
import type { Appliers, Rules, Stages } from './phase.ts';
import { changed } from './scores.ts';
import { livingOf, pcAt, type State, seatsOf, update } from './state.ts';
import { turnBegun } from './turns.ts';

function stillTied(state: State): number[] {
  return state.order.filter((group) => group.length > 1).flat();
}

/** Splits each tied group by its rolls, highest first. */
function ordered(state: State, throws: Throw[]): number[][] {
  const rollOf = (seat: number): number => throws.find((thrown) => thrown.seat === seat)?.total ?? 0;
  return state.order.flatMap((group) =>
    [...new Set(group.map(rollOf))].sort((a, b) => b - a).map((roll) => group.filter((seat) => rollOf(seat) === roll)),
  );
}

function yetToBallot(state: State): number[] {
  return seatsOf(state).filter((seat) => !state.ballots.some((ballot) => ballot.seat === seat));
}

function yetToChoose(state: State): number[] {
  return state.rewards.filter(({ reward }) => reward === undefined).map(({ seat }) => seat);
}

function stepOf(chooser: number, { seat }: Reward): number {
  return seat === chooser ? 1 : -1;
}

function rewardsOpenTo(state: State, chooser: number): Reward[] {
  return livingOf(state)
    .flatMap((seat) => TRAITS.map((trait) => ({ seat, trait })))
    .filter((reward) => {
      const score = pcAt(state, reward.seat).scores[reward.trait] + stepOf(chooser, reward);
      return withinBounds(reward.trait, score) === score;
    });
}

export const eveningRules: Rules<'begin-evening' | 'end-evening' | 'ballot' | 'choose-reward'> = {
  'begin-evening': {
    says: 'The table begins an evening once every List is made, or the last evening has ended.',
    stages: ['making', 'dusk'],
    by: 'table',
    offer(state) {
      const late = state.stage === 'making' ? seatsOf(state).find((seat) => faultsAt(state, seat)[0]) : undefined;
      return late === undefined
        ? noLimits()
        : refuse(`${pcAt(state, late).player} is not ready. ${faultsAt(state, late)[0]}`);
    },
    decide(state) {
      const begun: Event = { type: 'evening-begun', number: state.evening + 1, seats: livingOf(state) };
      return ok(state.stage === 'making' ? [{ type: 'play-begun' }, begun] : [begun]);
    },
  },
  'end-evening': {
    says: 'The table may end the evening between scenes.',
    stages: ['turn'],
    by: 'table',
    offer: noLimits,
    decide: ({ evening, options }) =>
      ok([{ type: 'evening-ended', number: evening, ballots: options.troubleshooting }]),
  },
  ballot: {
    says: 'With the Troubleshooting Rule, each player casts one ballot as the evening ends.',
    stages: ['ballots'],
    by: yetToBallot,
    offer: (state, seat) => ok({ nominees: seatsOf(state).filter((other) => other !== seat) }),
    decide: (_, { seat, command: { nominee }, limits: { nominees } }) =>
      nominees.includes(nominee) ? ok([{ type: 'balloted', seat, nominee }]) : refuse('A ballot names another player.'),
  },
  'choose-reward': {
    says: 'Each of the evening’s best narrators chooses one reward.',
    stages: ['rewards'],
    by: yetToChoose,
    offer: (state, seat) => ok({ rewards: rewardsOpenTo(state, seat) }),
    decide(_, { seat, command: { reward }, limits: { rewards } }) {
      const isOpen = !reward || rewards.some((one) => one.seat === reward.seat && one.trait === reward.trait);
      if (isOpen) return ok([{ type: 'reward-chosen', seat, reward }]);
      return refuse('A reward raises a trait of your own living PC or lowers another’s, and never past its bounds.');
    },
  },
};

export const eveningStages: Stages<'dusk' | 'order' | 'ballots' | 'rewards'> = {
  dusk: {},
  order: {
    waits: stillTied,
    roll: {
      pools: (state) =>
        stillTied(state).map((seat) => ({
          seat,
          label: pcAt(state, seat).name,
          pool: [{ sides: 12, source: 'order' }],
        })),
      result: (state, throws) => [{ type: 'order-rolled', order: ordered(state, throws) }],
    },
    followUp: (state) =>
      stillTied(state).length > 0 ? [] : [turnBegun(state, ensure(state.order[0]?.[0], 'first turn'))],
  },
  ballots: {
    waits: yetToBallot,
    followUp(state) {
      if (yetToBallot(state).length > 0) return [];
      const counts = seatsOf(state).map((seat) => state.ballots.filter(({ nominee }) => nominee === seat).length);
      const votes = Math.max(...counts);
      return [{ type: 'ballots-counted', best: seatsOf(state).filter((seat) => counts[seat] === votes), votes }];
    },
  },
  rewards: {
    waits: yetToChoose,
    followUp(state) {
      if (yetToChoose(state).length > 0) return [];
      const rewards = state.rewards.map(({ seat, reward = null }) => ({ seat, reward }));
      const changes = rewards.flatMap(({ seat, reward }) => (reward ? [{ ...reward, by: stepOf(seat, reward) }] : []));
      return [{ type: 'rewards-shown', rewards }, ...changed(state, ...changes)];
    },
  },
};

type EveningEvent = 'evening-begun' | 'order-rolled' | 'evening-ended' | 'balloted' | 'ballots-counted';

export const eveningAppliers: Appliers<EveningEvent | 'reward-chosen' | 'rewards-shown'> = {
  'evening-begun'(state, { number, seats }) {
    update(state, { stage: 'order', evening: number, order: [seats], rolled: null });
  },
  'order-rolled'(state, { order }) {
    state.order = order;
  },
  'evening-ended'(state, { ballots }) {
    update(state, { stage: ballots ? 'ballots' : 'dusk', turn: null, rolled: null });
  },
  balloted(state, { seat, nominee }) {
    state.ballots.push({ seat, nominee });
  },
  'ballots-counted'(state, { best }) {
    update(state, { stage: 'rewards', ballots: [], rewards: best.map((seat) => ({ seat })) });
  },
  'reward-chosen'(state, { seat, reward }) {
    state.rewards = state.rewards.map((one) => (one.seat === seat ? { seat, reward } : one));
  },
  'rewards-shown'(state) {
    update(state, { stage: 'dusk', rewards: [] });
  },
};
