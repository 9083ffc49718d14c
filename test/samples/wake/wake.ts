import { SAMPLE_ID } from '../../../shared/games/scarlet-wake/info.ts';
import { rigidPointsAt } from '../../../shared/games/scarlet-wake/lists.ts';
import { evenShares } from '../../../shared/games/scarlet-wake/split.ts';
import type { View } from '../../../shared/games/scarlet-wake/view.ts';
import { drawingWithin } from '../gestures.ts';
import type { Script } from '../script.ts';
import { BOSSES, PCS } from './cast.ts';
import { firstEvening, lastEvening, secondEvening } from './evenings.ts';
import { type Moves, type Troupe, troupeOf } from './troupe.ts';

function* making(troupe: Troupe): Moves {
  for (const [seat, { portrait, ...pc }] of PCS.entries()) {
    yield [seat, { type: 'make-pc', ...pc }];
    yield [seat, { type: 'choose-method', method: 'flexible' }];
    yield* drawingWithin(`pc:${seat}:frame`, portrait());
  }
  yield [
    null,
    {
      type: 'note',
      narration:
        'The Halcyon music hall burned on a Saturday, with a full house and the doors chained. Three of the company got out. It has taken them a year to learn the names.',
    },
  ];
  for (const villain of Object.values(BOSSES)) {
    const [maker, ...sharers] = villain.hunters;
    const [crime = 1, luck = 1, weapon = 1, style = 1] = evenShares(rigidPointsAt(villain.made.place), 4);
    yield [maker, { type: 'make-boss', ...villain.made, scores: { style, weapon, luck, crime } }];
    for (const seat of sharers) yield [seat, { type: 'share-boss', boss: troupe.boss(villain).id }];
  }
}

export const SAMPLE_WAKE: Script = {
  id: SAMPLE_ID,
  seed: 'sample-wake',
  campaign: {
    title: 'Last Night at the Halcyon',
    game: 'scarlet-wake',
    setup: { players: PCS.map((_, seat) => ({ name: `Seat ${seat + 1}` })), layout: { name: 'grid', version: 1 } },
  },
  *beats(view) {
    // The host is this same program, and the game is the one named above.
    const troupe = troupeOf(view as () => View);
    for (const part of [making, firstEvening, secondEvening, lastEvening]) yield* part(troupe);
  },
};
