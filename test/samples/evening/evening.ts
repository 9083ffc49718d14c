import type { CommandInput } from '../../../shared/games/chronicles/commands.ts';
import { EVENING_ID } from '../../../shared/games/chronicles/info.ts';
import type { Terrain } from '../../../shared/games/chronicles/terrain.ts';
import type { Beat, Script } from '../script.ts';
import { namingTraits } from '../war.ts';
import { FERRY, MILL, OAK, TOWER } from './doodles.ts';
import { type Doodle, doodling } from './hand.ts';
import { AT_THE_FERRY, AT_THE_MILL, AT_THE_OAK, AT_THE_TOWER, FOR_SERIPHIN } from './scenes.ts';

/** The seed draws the Dragon, Hand, Cup and Rays for the Croen, and the Wolf, Wave, Scroll and Bones for the Iho. */
const TRAITS = [
  'Proud of very little',
  'A handshake is for life',
  'No guest leaves sober',
  'Up before the sun',
  'They go about in packs',
  'What the tide takes is owed',
  'Everything in writing',
  'They waste nothing',
];

function location(seat: number, name: string, terrain: Terrain, doodle: Doodle): Beat<CommandInput>[] {
  return [
    [seat, { type: 'add-location', name, slot: seat, stamp: null, terrain }],
    ...doodling(`site-${seat}`, doodle),
  ];
}

export const SAMPLE_EVENING: Script = {
  id: EVENING_ID,
  seed: 'evening-20',
  campaign: {
    title: 'The War of the Borrowed Ladders',
    game: 'chronicles',
    setup: { players: ['Seat 1', 'Seat 2', 'Seat 3', 'Seat 4'], layout: { name: 'frieze', version: 1 } },
  },
  beats: () => [
    ...namingTraits(TRAITS),
    ...location(0, 'The Leaky Ferry', 'river', FERRY),
    ...location(1, 'Crooked Tower', 'hills', TOWER),
    ...location(2, 'Hob’s Mill', 'field', MILL),
    ...location(3, 'The School Oak', 'forest', OAK),
    [null, { type: 'begin' }],
    ...AT_THE_FERRY,
    ...AT_THE_TOWER,
    ...AT_THE_MILL,
    ...AT_THE_OAK,
    ...FOR_SERIPHIN,
  ],
};
