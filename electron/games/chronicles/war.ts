import { DECK, SUITS } from '../../../shared/games/chronicles/cards.ts';
import type { WarTally } from '../../../shared/games/chronicles/outcomes.ts';
import { CULTURES, type Culture, rivalOf } from '../../../shared/games/chronicles/terms.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { sum } from '../../../shared/sum.ts';
import { noLimits } from '../engine/engine.ts';
import { ensure } from '../engine/ensure.ts';
import type { Chance } from '../engine/game.ts';
import { shuffle } from '../engine/random.ts';
import type { Event } from './events.ts';
import type { Appliers, Rules, Stages } from './phase.ts';
import { deadOf, playerAt, type State, seatsOf, warOf } from './state.ts';

function mostVotesFirst(state: State, seats: number[]): number[] {
  return seats.toSorted((a, b) => playerAt(state, b).votes - playerAt(state, a).votes);
}

export function beginWar(state: State, chance: Chance): Event[] {
  // The sort is stable, so the shuffle is what orders ties.
  return [{ type: 'war-begun', order: mostVotesFirst(state, shuffle(seatsOf(state), chance)) }];
}

/** An override of Votes moves those who have yet to take a side. Whoever has taken one keeps their place. */
function reorder(state: State, chance: Chance): Event[] {
  const { order, sides } = warOf(state);
  const waiting = order.slice(sides.length);
  if (mostVotesFirst(state, waiting).every((seat, place) => seat === waiting[place])) return [];
  const moved = mostVotesFirst(state, shuffle(waiting, chance));
  return [{ type: 'war-reordered', order: [...order.slice(0, sides.length), ...moved] }];
}

type Shares = WarTally[Culture]['votes'];

/** The tally, and the victor unless it is a tie. */
export function tallyWar(state: State, sharesOf: (culture: Culture) => Shares): Event[] {
  const dead = deadOf(state);
  function sideOf(culture: Culture): WarTally[Culture] {
    const votes = sharesOf(culture);
    const bonus = Math.max(0, dead[rivalOf(culture)] - dead[culture]);
    return { votes, corpses: dead[culture], bonus, total: sum(votes.map((share) => share.votes)) + bonus };
  }
  const tally = { croen: sideOf('croen'), iho: sideOf('iho') };
  const lead = tally.croen.total - tally.iho.total;
  const won: Event[] = lead === 0 ? [] : [{ type: 'war-won', culture: lead > 0 ? 'croen' : 'iho', tied: false }];
  return [{ type: 'tallied', tally }, ...won];
}

function votesFor(state: State, culture: Culture): Shares {
  return warOf(state)
    .sides.filter((side) => side.culture === culture)
    .map(({ seat }) => ({ seat, votes: playerAt(state, seat).votes }));
}

function openSides(state: State): Culture[] {
  const { sides, order } = warOf(state);
  const empty = CULTURES.filter((culture) => sides.every((side) => side.culture !== culture));
  return sides.length === order.length - 1 && empty.length > 0 ? empty : [...CULTURES];
}

/** The losers speak first. */
function nextToTell(state: State): number {
  const { sides, victor, told } = warOf(state);
  const speakers = sides.toSorted((a, b) => Number(a.culture === victor) - Number(b.culture === victor));
  return ensure(speakers[told.length], 'epilogue left to tell').seat;
}

export const warStages: Stages<'side' | 'victor' | 'epilogue' | 'over'> = {
  side: {
    waits: (state) => ensure(warOf(state).order[warOf(state).sides.length], 'player without a side'),
    followUp: (state, { chance }) =>
      warOf(state).sides.length < state.players.length
        ? reorder(state, chance)
        : tallyWar(state, (culture) => votesFor(state, culture)),
  },
  victor: { waits: (state) => ensure(warOf(state).order[0], 'Scribe') },
  epilogue: { waits: nextToTell },
  over: {},
};

export const warRules: Rules<'take-side' | 'name-victor' | 'epilogue'> = {
  'take-side': {
    says: 'Sides are taken after the last scene, from the most Votes to the fewest.',
    stages: ['side'],
    by: 'awaited',
    offer(state) {
      const { sides } = warOf(state);
      const traits = openSides(state).flatMap((culture) => SUITS.map((suit) => ({ culture, suit })));
      return ok({
        traits: traits.filter((trait) => !sides.some((at) => at.culture === trait.culture && at.suit === trait.suit)),
      });
    },
    decide(state, { seat, limits, command: { culture, suit } }) {
      if (!openSides(state).includes(culture)) {
        return refuse('Each side needs a player, so the last to choose must take the side that has none.');
      }
      if (!limits.traits.some((trait) => trait.culture === culture && trait.suit === suit)) {
        return refuse('No Trait is chosen twice.');
      }
      return ok([{ type: 'side-taken', seat, culture, suit }]);
    },
  },
  'name-victor': {
    says: 'The Scribe names the victor only when the war’s tally is a tie.',
    stages: ['victor'],
    by: 'awaited',
    offer: noLimits,
    decide: (_, { command: { culture } }) => ok([{ type: 'war-won', culture, tied: true }]),
  },
  epilogue: {
    says: 'Once the war is won each player tells an epilogue in turn, the losers first.',
    stages: ['epilogue'],
    by: 'awaited',
    offer: noLimits,
    decide: (_, { seat, command: { narration } }) => ok([{ type: 'epilogue-told', seat, narration }]),
  },
};

export const warAppliers: Appliers<
  'war-begun' | 'war-reordered' | 'side-taken' | 'tallied' | 'war-won' | 'epilogue-told'
> = {
  'war-begun'(state, { order }) {
    state.play = null;
    state.piles = { deck: [...DECK] };
    state.war = { order, sides: [], tally: null, victor: null, told: [] };
    state.stage = 'side';
  },
  'war-reordered'(state, { order }) {
    warOf(state).order = order;
  },
  'side-taken'(state, { seat, culture, suit }) {
    warOf(state).sides.push({ seat, culture, suit });
  },
  tallied(state, { tally }) {
    warOf(state).tally = tally;
    state.stage = state.mode === 'real-cards' ? 'level' : 'victor';
  },
  'war-won'(state, { culture }) {
    warOf(state).victor = culture;
    state.stage = state.mode === 'real-cards' ? 'last-word' : 'epilogue';
  },
  'epilogue-told'(state, { seat }) {
    const { told } = warOf(state);
    told.push(seat);
    if (told.length === state.players.length) state.stage = 'over';
  },
};
