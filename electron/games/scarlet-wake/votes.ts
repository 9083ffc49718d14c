import { costOf } from '../../../shared/games/scarlet-wake/kick.ts';
import type { Motion } from '../../../shared/games/scarlet-wake/view.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { noLimits } from '../engine/engine.ts';
import { ensure } from '../engine/ensure.ts';
import { nameGained } from './aftermath.ts';
import type { Event } from './events.ts';
import { areAmong } from './foes.ts';
import { kickSpent } from './kick.ts';
import type { Appliers, Rules, Stages } from './phase.ts';
import { spendWords } from './spends.ts';
import { bossAt, pcAt, type State, update } from './state.ts';

function voteOf(state: State): NonNullable<State['vote']> {
  return ensure(state.vote, 'vote');
}

function yetToVote(state: State): number[] {
  const { voters, ayes, noes } = voteOf(state);
  return voters.filter((seat) => !ayes.includes(seat) && !noes.includes(seat));
}

export function questionOf(state: State, motion: Motion): string {
  if (motion.kind === 'name') return `Does the hunt for ${bossAt(state, motion.boss).name} earn its Name all the same?`;
  const { target, spend } = motion;
  return `Spend ${costOf(spend)} of ${pcAt(state, target).name}’s Kick to ${spendWords(state, spend)}?`;
}

function carried(state: State, motion: Motion): Event[] {
  if (motion.kind === 'kick') return kickSpent(state, motion);
  const { fate, fame } = bossAt(state, motion.boss);
  return nameGained(state, ensure(fate, 'Boss spared').by, fame);
}

function voteClosed(state: State, ayes: number): Event[] {
  const { motion, voters, needed } = voteOf(state);
  const closed: Event = {
    type: 'vote-closed',
    motion: motion.kind,
    ayes,
    voters: voters.length,
    carried: ayes >= needed,
  };
  return [closed, ...(closed.carried ? carried(state, motion) : [])];
}

export const voteRules: Rules<'vote' | 'show-hands'> = {
  vote: {
    says: 'Each Antagonist has one vote on a spend of Kick, and each player one on a spared Boss’s Name.',
    stages: ['vote'],
    by: yetToVote,
    offer: noLimits,
    decide: (_, { seat, command: { aye } }) => ok([{ type: 'voted', seat, aye }]),
  },
  'show-hands': {
    says: 'The table may settle a vote by a show of hands.',
    stages: ['vote'],
    by: 'table',
    offer: noLimits,
    decide: (state, { command: { ayes } }) =>
      areAmong(ayes, voteOf(state).voters)
        ? ok(voteClosed(state, ayes.length))
        : refuse('Each voter has one hand, and a Protagonist has no say in how Kick is spent.'),
  },
};

export const voteStages: Stages<'vote'> = {
  vote: {
    waits: yetToVote,
    followUp(state) {
      const { ayes, needed } = voteOf(state);
      const isOpen = ayes.length < needed && ayes.length + yetToVote(state).length >= needed;
      return isOpen ? [] : voteClosed(state, ayes.length);
    },
  },
};

function openVote(state: State, motion: Motion, voters: number[], needed: number): void {
  update(state, { stage: 'vote', vote: { motion, voters, needed, ayes: [], noes: [], resume: state.stage } });
}

export const voteAppliers: Appliers<'kick-proposed' | 'name-proposed' | 'voted' | 'vote-closed'> = {
  'kick-proposed'(state, { target, spend, narration, voters, needed }) {
    openVote(state, { kind: 'kick', target, spend, narration }, voters, needed);
  },
  'name-proposed': (state, { boss, voters }) => openVote(state, { kind: 'name', boss }, voters, voters.length),
  voted(state, { seat, aye }) {
    voteOf(state)[aye ? 'ayes' : 'noes'].push(seat);
  },
  'vote-closed': (state) => update(state, { stage: voteOf(state).resume, vote: null }),
};
