import { DECK } from '../../../shared/games/chronicles/cards.ts';
import { PURPOSES, purposeSymbol } from '../../../shared/games/chronicles/terms.ts';
import { ok, type Refusal, refuse } from '../../../shared/result.ts';
import { counted } from '../../../shared/words.ts';
import { ensure } from '../engine/ensure.ts';
import type { Chance } from '../engine/game.ts';
import { shuffle } from '../engine/random.ts';
import { AWARDS, CARDS, PRICES } from './amounts.ts';
import type { Event, Pile } from './events.ts';
import type { Appliers, Rules, Stages } from './phase.ts';
import { deal, move } from './piles.ts';
import {
  clockwise,
  enemyOf,
  findLocation,
  nameAt,
  openScene,
  playerAt,
  playOf,
  principalsOf,
  type State,
  scribeOf,
} from './state.ts';

export function beginScene(state: State, chance: Chance): Event[] {
  const played = state.scenes.length;
  const scribe = clockwise(state, state.artist, played);
  return [
    { type: 'scene-begun', number: played + 1, scribe, enemy: clockwise(state, scribe, 1) },
    { type: 'shuffled', cards: shuffle(DECK, chance) },
  ];
}

export function unplayedSites({ locations, scenes }: State): string[] {
  return locations.map(({ id }) => id).filter((id) => scenes.every(({ site }) => site !== id));
}

export function checkSite(state: State, site: string): Refusal | null {
  const location = findLocation(state, site);
  if (!location) return refuse('That location is not on the SKIN.');
  if (unplayedSites(state).includes(site)) return null;
  return refuse(`Each location hosts one scene, and ${location.name} has had it.`);
}

function nextToChoose(state: State): number | undefined {
  return principalsOf(state)[playOf(state).purposes.length];
}

export const setUpStages: Stages<'purpose' | 'swap' | 'frame'> = {
  purpose: {
    waits: (state) => ensure(nextToChoose(state), 'player without a purpose'),
    followUp(state, { chance }) {
      if (nextToChoose(state) !== undefined) return [];
      const shares = [...principalsOf(state), enemyOf(state)].map((seat): [Pile, number] => [`face:${seat}`, 1]);
      return [...deal(state, shares, chance), { type: 'faces-dealt' }];
    },
  },
  swap: {},
  frame: { waits: scribeOf },
};

export const setUpRules: Rules<'choose-purpose' | 'swap-card' | 'deal' | 'frame'> = {
  'choose-purpose': {
    says: 'A scene opens with each player but the Enemy choosing a Glyph of Purpose, clockwise from the Scribe.',
    stages: ['purpose'],
    by: 'awaited',
    offer(state) {
      const taken = playOf(state).purposes.map(({ purpose }) => purpose);
      return ok({ purposes: PURPOSES.filter((purpose) => !taken.includes(purpose)), gain: AWARDS.theme });
    },
    decide(_, { seat, limits, command: { purpose }, nameOf }) {
      if (!limits.purposes.includes(purpose)) return refuse('No Glyph of Purpose is chosen twice in one scene.');
      const symbol = purposeSymbol(purpose);
      return ok([{ type: 'purpose-chosen', seat, purpose, glyph: { symbol, name: nameOf(symbol) } }]);
    },
  },
  'swap-card': {
    says: 'A player may swap their card after it is dealt, until the push cards are.',
    stages: ['swap'],
    by: 'any seat',
    offer: (state, seat) =>
      playerAt(state, seat).votes < PRICES.swap
        ? refuse(`A swap costs ${counted(PRICES.swap, 'Vote')}, and ${nameAt(state, seat)} has none.`)
        : ok({ price: PRICES.swap }),
    decide: (state, { seat, limits, chance }) =>
      ok([
        { type: 'card-swapped', seat, awards: [{ seat, votes: -limits.price }] },
        // Drawn before the old card is discarded, so that a refill cannot hand it straight back.
        ...deal(state, [[`face:${seat}`, 1]], chance),
        move(state, `face:${seat}`, 'discards'),
      ]),
  },
  deal: {
    says: 'The table deals the push cards and omens once everyone has a card and has done swapping.',
    stages: ['swap'],
    by: 'table',
    offer: (state) => ok({ pushCards: CARDS.push / principalsOf(state).length, omens: CARDS.omens }),
    decide(state, { limits, chance }) {
      const shares = principalsOf(state).map((seat): [Pile, number] => [`hand:${seat}`, limits.pushCards]);
      shares.push([`hand:${enemyOf(state)}`, limits.omens]);
      return ok([{ type: 'hands-dealt' }, ...deal(state, shares, chance)]);
    },
  },
  frame: {
    says: 'The Scribe chooses the culture and the location once the push cards are dealt.',
    stages: ['frame'],
    by: 'awaited',
    offer: (state) => ok({ sites: unplayedSites(state) }),
    decide: (state, { seat, command: { culture, site, narration } }) =>
      checkSite(state, site) ?? ok([{ type: 'scene-framed', seat, culture, site, narration }]),
  },
};

type SetUpEvent = 'scene-begun' | 'purpose-chosen' | 'faces-dealt' | 'hands-dealt' | 'scene-framed';

export const setUpAppliers: Appliers<SetUpEvent> = {
  'scene-begun'(state, { number, scribe, enemy }) {
    const results = { push: null, battle: null, nominees: null, theme: null };
    state.play = {
      number,
      scribe,
      enemy,
      purposes: [],
      push: null,
      closed: false,
      doomed: [],
      stands: [],
      ballots: [],
      results,
    };
    state.stage = 'purpose';
  },
  'purpose-chosen'(state, { seat, purpose, glyph }) {
    playOf(state).purposes.push({ seat, purpose, glyph });
  },
  'faces-dealt'(state) {
    state.stage = 'swap';
  },
  'hands-dealt'(state) {
    state.stage = 'frame';
  },
  'scene-framed'(state, { culture, site }) {
    openScene(state, culture, site);
    state.stage = 'character';
  },
};
