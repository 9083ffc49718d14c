import type { Stake } from '../../../shared/games/chronicles/offers.ts';
import type { Hand, Showdown } from '../../../shared/games/chronicles/outcomes.ts';
import type { Push } from '../../../shared/games/chronicles/view.ts';
import { ok, type Result, refuse } from '../../../shared/result.ts';
import { counted } from '../../../shared/words.ts';
import { noLimits } from '../engine/engine.ts';
import { ensure } from '../engine/ensure.ts';
import type { Chance } from '../engine/game.ts';
import { AWARDS, PRICES } from './amounts.ts';
import type { Event } from './events.ts';
import type { Appliers, Rules, Stages } from './phase.ts';
import { cardsIn, deal, drawable, heldBy, move, scoreHand } from './piles.ts';
import { enemyOf, nameAt, playerAt, playOf, principalsOf, type State } from './state.ts';

export function pushOf(state: State): Push {
  return ensure(playOf(state).push, 'push under way');
}

export function stakeOf(state: State, seat: number): Result<Stake> {
  const held = heldBy(state, seat);
  const price = PRICES.pushCard;
  const affordable = seat === enemyOf(state) ? 0 : Math.floor(playerAt(state, seat).votes / price);
  const most = held + Math.min(affordable, drawable(state));
  return most > 0 ? ok({ held, most, price }) : refuse(whyNotBuy(state, seat, 1));
}

function whyNotBuy(state: State, seat: number, cards: number): string {
  if (seat === enemyOf(state)) return 'The Enemy cannot buy omens.';
  const { name, votes } = playerAt(state, seat);
  const cost = cards * PRICES.pushCard;
  return cost > votes
    ? `${name} would have to buy ${counted(cards, 'card')} for ${counted(cost, 'Vote')}, and has ${votes}.`
    : `The deck and the discards together hold only ${counted(drawable(state), 'card')}.`;
}

/** Lays cards face down, and buys those that the hand lacks. */
function lay(state: State, seat: number, cards: number, stake: Stake, chance: Chance): Result<Event[]> {
  if (cards < 1) return refuse('A push and a rejection each lay at least one card.');
  const bought = cards - stake.held;
  if (cards > stake.most) return refuse(whyNotBuy(state, seat, bought));
  const fromHand = move(state, `hand:${seat}`, `laid:${seat}`, cards);
  if (bought <= 0) return ok([fromHand]);
  return ok([
    fromHand,
    { type: 'cards-bought', seat, cards: bought, awards: [{ seat, votes: -bought * stake.price }] },
    ...deal(state, [[`laid:${seat}`, bought]], chance),
  ]);
}

function settle(state: State, showdown: Showdown | null): Event[] {
  const { pusher, target, narration } = pushOf(state);
  const award = showdown ? { seat: showdown.winner, votes: AWARDS.showdown } : { seat: pusher, votes: AWARDS.accepted };
  return [
    { type: 'push-settled', pusher, target, showdown, awards: [award], narration },
    move(state, `laid:${pusher}`, 'discards'),
    move(state, `laid:${target}`, 'discards'),
  ];
}

function showDown(state: State): Event[] {
  const push = pushOf(state);
  const bribe = push.bribes.find(({ taken }) => taken);
  const handOf = (seat: number): Hand =>
    scoreHand(seat, cardsIn(state, `laid:${seat}`), bribe?.to === seat ? bribe.cards : 0);
  const pusher = handOf(push.pusher);
  const defender = handOf(push.target);
  const winner = pusher.total >= defender.total ? push.pusher : push.target;
  const events = settle(state, { pusher, defender, winner });
  if (bribe?.to === winner) events.push({ type: 'bribe-honoured', seat: winner, narration: bribe.narration });
  return events;
}

/** The sides of the push that the Enemy may still make an offer to. */
function bribable(state: State): number[] {
  const { pusher, target, bribes } = pushOf(state);
  if (pusher === enemyOf(state) || bribes.some(({ taken }) => taken)) return [];
  return [pusher, target].filter((seat) => bribes.every(({ to }) => to !== seat));
}

function offerOf(state: State): Push['bribes'][number] {
  return ensure(pushOf(state).bribes.at(-1), 'bribe on offer');
}

export const pushStages: Stages<'pushed' | 'rejected' | 'bribed'> = {
  pushed: { waits: (state) => pushOf(state).target },
  rejected: { waits: enemyOf, followUp: (state) => (bribable(state).length === 0 ? showDown(state) : []) },
  bribed: { waits: (state) => offerOf(state).to },
};

export const pushRules: Rules<'push' | 'accept' | 'reject' | 'bribe' | 'answer-bribe' | 'showdown'> = {
  push: {
    says: 'Any player may push during free play, one push at a time.',
    stages: ['free-play'],
    by: 'any seat',
    offer(state, seat) {
      const stake = stakeOf(state, seat);
      return stake.ok ? ok({ ...stake.value, targets: principalsOf(state).filter((other) => other !== seat) }) : stake;
    },
    decide(state, { seat, limits, command: { target, cards, narration }, chance }) {
      if (target === enemyOf(state)) return refuse('The Enemy has no principal character and cannot be pushed.');
      if (!limits.targets.includes(target)) return refuse('A push is aimed at another player’s principal character.');
      const laid = lay(state, seat, cards, limits, chance);
      return laid.ok ? ok([{ type: 'pushed', seat, target, cards, narration }, ...laid.value]) : laid;
    },
  },
  accept: {
    says: 'A push is accepted by the player pushed, before any rejection.',
    stages: ['pushed'],
    by: 'awaited',
    offer: () => ok({ gain: AWARDS.accepted }),
    decide: (state) => ok(settle(state, null)),
  },
  reject: {
    says: 'A push is rejected once, by the player pushed.',
    stages: ['pushed'],
    by: 'awaited',
    offer(state, seat) {
      const stake = stakeOf(state, seat);
      return stake.ok ? ok({ ...stake.value, gain: AWARDS.showdown }) : stake;
    },
    decide(state, { seat, limits, command: { cards }, chance }) {
      const laid = lay(state, seat, cards, limits, chance);
      return laid.ok ? ok([{ type: 'rejected', seat, cards }, ...laid.value]) : laid;
    },
  },
  bribe: {
    says: 'The Enemy may bribe between the rejection of another player’s push and its showdown.',
    stages: ['rejected'],
    by: 'awaited',
    offer: (state, seat) => ok({ targets: bribable(state), most: heldBy(state, seat) }),
    decide(state, { seat, limits, command: { to, cards, narration } }) {
      if (!limits.targets.includes(to)) return refuse('Each side of a push may be offered one bribe, and nobody else.');
      if (cards < 1) return refuse('A bribe is at least one omen card.');
      if (cards > limits.most) return refuse(`${nameAt(state, seat)} holds only ${counted(limits.most, 'omen')}.`);
      return ok([{ type: 'bribe-offered', seat, to, cards, narration }]);
    },
  },
  'answer-bribe': {
    says: 'A bribe is taken or refused by the player who has just been offered it.',
    stages: ['bribed'],
    by: 'awaited',
    offer: noLimits,
    decide(state, { seat, command: { taken } }) {
      const { cards } = offerOf(state);
      const answer: Event = { type: 'bribe-answered', seat, cards, taken };
      return ok(taken ? [answer, move(state, `hand:${enemyOf(state)}`, 'emblem', cards)] : [answer]);
    },
  },
  showdown: {
    says: 'The cards of a rejected push are turned over when the Enemy has no more bribes to offer.',
    stages: ['rejected'],
    by: 'awaited',
    offer: noLimits,
    decide: (state) => ok(showDown(state)),
  },
};

export const pushAppliers: Appliers<'pushed' | 'rejected' | 'bribe-offered' | 'bribe-answered' | 'push-settled'> = {
  pushed(state, { seat, target, cards, narration }) {
    playOf(state).push = { pusher: seat, target, laid: cards, against: 0, narration, bribes: [] };
    state.stage = 'pushed';
  },
  rejected(state, { cards }) {
    pushOf(state).against = cards;
    state.stage = 'rejected';
  },
  'bribe-offered'(state, { to, cards, narration }) {
    pushOf(state).bribes.push({ to, cards, narration, taken: null });
    state.stage = 'bribed';
  },
  'bribe-answered'(state, { taken }) {
    offerOf(state).taken = taken;
    state.stage = 'rejected';
  },
  'push-settled'(state, { pusher, target, showdown, awards }) {
    const play = playOf(state);
    play.push = null;
    play.results.push = { pusher, target, showdown, awards };
    state.stage = 'free-play';
  },
};
