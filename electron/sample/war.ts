import { AT_THE_HIVES, AT_THE_LAMP, AT_THE_MARKET, AT_THE_WEIR } from './scenes.ts';
import type { Script, Step } from './script.ts';

export const SAMPLE_ID = 'sample';

/** The seed draws the Fish, Moon, Mask and Beads for the Croen, and the Bee, Sun, Crown and Vines for the Iho. */
const TRAITS = [
  'Patient eel-catchers',
  'The dead go to the moon',
  'Debtors must go masked',
  'Pearl-counters',
  'Keepers of hives',
  'An oath ends at sunset',
  'One queen, and no heirs',
  'They root anywhere',
];

const EMBLEMS = TRAITS.flatMap((text, turn): Step[] => [
  [turn % 4, { type: 'draw-symbol' }],
  [turn % 4, { type: 'name-trait', text }],
]);

function location(seat: number, name: string): Step {
  return [seat, { type: 'add-location', name, slot: seat, stamp: null }];
}

const WAR_SCENE: Step[] = [
  [0, { type: 'take-side', culture: 'croen', suit: 'hearts' }],
  [2, { type: 'take-side', culture: 'iho', suit: 'hearts' }],
  [1, { type: 'take-side', culture: 'croen', suit: 'clubs' }],
  [3, { type: 'take-side', culture: 'iho', suit: 'diamonds' }],
  [
    2,
    {
      type: 'epilogue',
      narration: 'The hill towns swear to hold the pass. The Croen sit down in the road and wait for dark.',
    },
  ],
  [3, { type: 'epilogue', narration: 'Five cousins claim Averil’s chair. Each marches off with a fifth of the army.' }],
  [
    0,
    {
      type: 'epilogue',
      narration: 'Seriphin’s roofs are rebuilt flat. At full moon both peoples climb up and shout their news.',
    },
  ],
  [
    1,
    {
      type: 'epilogue',
      narration: 'Ansa has the weir taken down by hand. The eels come back in the ninth year, and she counts them.',
    },
  ],
];

export function sampleWar(): Script {
  return {
    id: SAMPLE_ID,
    seed: 'sample-602138',
    campaign: {
      title: 'The War of Eels and Honey',
      game: 'chronicles',
      setup: { players: ['Seat 1', 'Seat 2', 'Seat 3', 'Seat 4'] },
    },
    beats: [
      ...EMBLEMS,
      location(0, 'Eelmarket'),
      location(1, 'The Moon Lamp'),
      location(2, 'Queen’s Weir'),
      location(3, 'The Honey Stair'),
      [null, { type: 'begin' }],
      ...AT_THE_WEIR,
      ...AT_THE_LAMP,
      ...AT_THE_MARKET,
      ...AT_THE_HIVES,
      ...WAR_SCENE,
    ],
  };
}
