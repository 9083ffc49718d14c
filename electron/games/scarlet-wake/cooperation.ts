import { actionPool } from '../../../shared/games/scarlet-wake/dice.ts';
import type { Contest } from '../../../shared/games/scarlet-wake/view.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { noLimits } from '../engine/engine.ts';
import { ensure } from '../engine/ensure.ts';
import { sceneLostTo } from './aftermath.ts';
import type { Event } from './events.ts';
import type { Appliers, Rules, Stages } from './phase.ts';
import { type Change, changed } from './scores.ts';
import { bossAt, contestOf, pcAt, type State, turnOf, update } from './state.ts';

export function stillIn(state: State): number[] {
  const { entrants, parties } = contestOf(state);
  return entrants.filter((seat) => parties.flat().includes(seat));
}

/** Those still in the contest who are not this PC's allies. */
export function rivalsOf(state: State, seat: number): number[] {
  return contestOf(state)
    .parties.filter((party) => !party.includes(seat))
    .flat();
}

function openOffer(state: State): Contest['offers'][number] {
  return ensure(contestOf(state).offers.at(-1), 'offer');
}

function courted(state: State): number[] {
  return [openOffer(state).to];
}

/** The right to the kill, what each refused offer comes to, and the losers' Binds. */
export function contestWon(state: State, winners: number[]): Event[] {
  const { boss, entrants, offers, bound } = contestOf(state);
  const refused = offers.filter(({ answer }) => answer === 'refused');
  const changes = refused.flatMap(({ from, to }): Change[] => [
    { seat: from, trait: winners.includes(from) ? 'honour' : 'grudge', by: 1 },
    { seat: to, trait: 'honour', by: winners.includes(to) ? 0 : -1 },
  ]);
  const binds = entrants.flatMap((seat) => {
    const isSpurned = !winners.includes(seat) && refused.some(({ from, to }) => from === seat || to === seat);
    const causes = bound.find((one) => one.seat === seat)?.by ?? (isSpurned ? winners : []);
    const captors = causes
      .map((cause) => pcAt(state, cause))
      .map(({ name, scores }) => ({ name, pool: actionPool(scores) }));
    return captors.length > 0 ? [{ type: 'bound' as const, seat, captors, by: isSpurned ? winners : [] }] : [];
  });
  const { seat } = turnOf(state);
  const seats = entrants.filter((entrant) => winners.includes(entrant));
  const next: Event[] = winners.includes(seat)
    ? [{ type: 'encounter-begun', seats, boss, forced: false, narration: '' }]
    : sceneLostTo(
        state,
        binds.map((bind) => bind.seat),
      );
  return [{ type: 'contest-won', boss, seats }, ...changed(state, ...changes), ...binds, ...next];
}

export const cooperationRules: Rules<'offer-cooperation' | 'answer-offer'> = {
  'offer-cooperation': {
    says: 'Between the rolls of a contest, a PC who is still in it may offer to cooperate.',
    stages: ['contest'],
    by: stillIn,
    offer(state, seat) {
      const { thrown, offers } = contestOf(state);
      if (thrown === 0)
        return refuse('Rivals must fight before they cooperate: an offer comes after at least one roll.');
      if (pcAt(state, seat).scores.honour < 1)
        return refuse(
          'An offer of cooperation needs 1 Honour to stake. Honour comes of sparing a Boss after a lost Dilemma, or of accepting an offer.',
        );
      const asked = offers.flatMap(({ from, to }) => (from === seat ? [to] : to === seat ? [from] : []));
      const rivals = rivalsOf(state, seat).filter((rival) => !asked.includes(rival));
      return rivals.length > 0 ? ok({ rivals }) : refuse('Each pair has one offer in a contest.');
    },
    decide(state, { seat, command: { to, narration }, limits: { rivals } }) {
      if (!rivals.includes(to))
        return refuse('An offer goes to a rival who is still in the contest, once for each pair.');
      const stake = changed(state, { seat, trait: 'honour', by: -1 });
      return ok([{ type: 'cooperation-offered', seat, to, narration }, ...stake]);
    },
  },
  'answer-offer': {
    says: 'The PC who is offered cooperation answers.',
    stages: ['offer'],
    by: courted,
    offer: noLimits,
    decide(state, { seat, command: { accept, narration }, after }) {
      const { from } = openOffer(state);
      const answered: Event = { type: 'offer-answered', seat, from, accepted: accept, narration };
      if (!accept) return ok([answered]);
      const events = [
        answered,
        ...changed(state, { seat: from, trait: 'honour', by: 1 }, { seat, trait: 'honour', by: 1 }),
      ];
      const next = after(events);
      return ok(rivalsOf(next, seat).length > 0 ? events : [...events, ...contestWon(next, stillIn(next))]);
    },
  },
};

export const cooperationStages: Stages<'offer'> = { offer: { waits: courted } };

export const cooperationAppliers: Appliers<'cooperation-offered' | 'offer-answered' | 'contest-won'> = {
  'cooperation-offered'(state, { seat, to }) {
    contestOf(state).offers.push({ from: seat, to, answer: null });
    state.stage = 'offer';
  },
  'offer-answered'(state, { seat, from, accepted }) {
    const contest = contestOf(state);
    openOffer(state).answer = accepted ? 'accepted' : 'refused';
    state.stage = 'contest';
    if (!accepted) return;
    const joins = (party: number[]): boolean => party.includes(seat) || party.includes(from);
    contest.parties = [contest.parties.filter(joins).flat(), ...contest.parties.filter((party) => !joins(party))];
  },
  'contest-won'(state, { boss, seats }) {
    bossAt(state, boss).holders = seats;
    update(state, { stage: 'scene', contest: null });
  },
};
