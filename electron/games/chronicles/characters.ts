import { type Card, heightOf } from '../../../shared/games/chronicles/cards.ts';
import { isDeath } from '../../../shared/games/chronicles/outcomes.ts';
import type { Reading } from '../../../shared/games/chronicles/view.ts';
import { isSameName } from '../../../shared/games/common/text.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { ensure } from '../engine/ensure.ts';
import type { Appliers, Rules, Stages } from './phase.ts';
import { cardsIn } from './piles.ts';
import { principalsOf, recordOf, type State, traitText } from './state.ts';

/** A seat's character card, or the Enemy's Glyph of War. */
export function faceOf(state: State, seat: number): Card {
  return ensure(cardsIn(state, `face:${seat}`)[0], `card for seat ${seat}`);
}

function statusAmong(height: number, peers: number[]): Reading['status'] {
  const above = peers.some((peer) => peer > height);
  const below = peers.some((peer) => peer < height);
  if (above) return below ? 'middle' : 'lowest';
  return below ? 'highest' : 'level';
}

export function readingOf(state: State, seat: number): Reading {
  const card = faceOf(state, seat);
  const peers = principalsOf(state).map((peer) => heightOf(faceOf(state, peer)));
  return {
    trait: traitText(state, recordOf(state).culture, card.suit),
    parity: heightOf(card) % 2 === 0 ? 'even' : 'odd',
    status: statusAmong(heightOf(card), peers),
  };
}

/** Where a character died, if that comes before this scene in the order of the war. */
function diedAt(state: State, character: number): string | null {
  const now = state.locations.findIndex(({ id }) => id === recordOf(state).site);
  const grave = state.locations.slice(0, now).find(({ id }) => {
    const scene = state.scenes.find(({ site }) => site === id);
    return scene?.cast.some((part) => part.character === character && isDeath(part.fate));
  });
  return grave?.name ?? null;
}

function isOnStage(state: State, character: number): boolean {
  return recordOf(state).cast.some((part) => part.character === character);
}

export const characterStages: Stages<'character'> = {
  character: {
    waits: (state) => ensure(principalsOf(state)[recordOf(state).cast.length], 'player without a character'),
  },
};

export const characterRules: Rules<'introduce'> = {
  introduce: {
    says: 'Once the scene is framed each player but the Enemy introduces a character, clockwise from the Scribe.',
    stages: ['character'],
    by: 'awaited',
    offer: (state) =>
      ok({
        earlier: state.characters.flatMap((name, character) =>
          isOnStage(state, character) ? [] : [{ name, diedAt: diedAt(state, character) }],
        ),
      }),
    decide(state, { seat, command: { name, narration } }) {
      const earlier = state.characters.findIndex((known) => isSameName(known, name));
      if (isOnStage(state, earlier)) return refuse(`${name} is already in this scene.`);
      const character = earlier < 0 ? state.characters.length : earlier;
      return ok([{ type: 'character-entered', seat, character, name, card: faceOf(state, seat), narration }]);
    },
  },
};

export const characterAppliers: Appliers<'character-entered'> = {
  'character-entered'(state, { seat, character, name }) {
    state.characters[character] ??= name;
    const { cast } = recordOf(state);
    cast.push({ seat, character, fate: null });
    if (cast.length === principalsOf(state).length) state.stage = 'first-omen';
  },
};
