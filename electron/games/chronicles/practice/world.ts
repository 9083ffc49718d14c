import type { Rank, Suit } from '../../../../shared/games/chronicles/cards.ts';
import { type Culture, emblemSymbol } from '../../../../shared/games/chronicles/terms.ts';
import type { Location, Stage, Trait } from '../../../../shared/games/chronicles/view.ts';

/** Where the practice scene is set. It has no stamp, so that the learner draws it. */
export const MILL = 'site-1';

function trait(culture: Culture, rank: Rank, suit: Suit, name: string, text: string): Trait {
  const card = { rank, suit };
  return { culture, card, glyph: { symbol: emblemSymbol(card), name }, text };
}

/** A war whose emblems and locations are done. */
export const PRACTICE_WORLD: { stage: Stage; traits: Trait[]; locations: Location[] } = {
  stage: 'ready',
  traits: [
    trait('croen', 'Q', 'clubs', 'Bee', 'Beekeepers'),
    trait('croen', '3', 'hearts', 'Moon', 'A new moon hides a liar'),
    trait('croen', '5', 'diamonds', 'Cup', 'No guest is turned away'),
    trait('croen', 'K', 'spades', 'Vines', 'Tight-fisted'),
    trait('iho', '5', 'clubs', 'Wolf', 'Winter raiders'),
    trait('iho', '10', 'hearts', 'Lightning', 'Thunder names the king'),
    trait('iho', '9', 'diamonds', 'Wheel', 'Never camp there twice'),
    trait('iho', '9', 'spades', 'Bones', 'Grave robbers'),
  ],
  locations: [
    { id: 'site-0', name: 'The Wax Gate', slot: 0, stamp: 'icon:medieval-gate' },
    { id: MILL, name: 'Honey Mill', slot: 1, stamp: null },
    { id: 'site-2', name: 'Beggar’s Bridge', slot: 2, stamp: 'icon:stone-bridge' },
    { id: 'site-3', name: 'The Barrows', slot: 3, stamp: 'icon:dolmen' },
  ],
};
