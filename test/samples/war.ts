import type { CommandInput } from '../../shared/games/chronicles/commands.ts';
import { SAMPLE_ID } from '../../shared/games/chronicles/info.ts';
import { flood, honeyStair, poison, queensHive, queensWeir, sluiceKey } from './mural/hill-places.ts';
import { eelmarket, fire, moonLamp, moonLantern, siege } from './mural/lake-places.ts';
import { drawingLocation, finishing, layingTheGround, recordingScene } from './mural/sittings.ts';
import { AT_THE_HIVES, AT_THE_LAMP, AT_THE_MARKET, AT_THE_WEIR } from './scenes.ts';
import type { Beat, Script, Step } from './script.ts';
import type { Sketch } from './sketch.ts';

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

/** Four players' turns at the emblems. */
export function namingTraits(traits: string[]): Step<CommandInput>[] {
  return traits.flatMap((text, turn): Step<CommandInput>[] => [
    [turn % 4, { type: 'draw-symbol' }],
    [turn % 4, { type: 'name-trait', text }],
  ]);
}

function location(seat: number, name: string, picture: Sketch): Beat<CommandInput>[] {
  return [[seat, { type: 'add-location', name, slot: seat, stamp: null }], ...drawingLocation(seat, picture)];
}

/** The drawing comes before the Scribe's last word, which ends the scene. */
function scene(steps: Step<CommandInput>[], drawing: Beat<CommandInput>[]): Beat<CommandInput>[] {
  return [...steps.slice(0, -1), ...drawing, ...steps.slice(-1)];
}

const WAR_SCENE: Step<CommandInput>[] = [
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

export const SAMPLE_WAR: Script = {
  id: SAMPLE_ID,
  seed: 'sample-602138',
  campaign: {
    title: 'The War of Eels and Honey',
    game: 'chronicles',
    setup: { players: ['Seat 1', 'Seat 2', 'Seat 3', 'Seat 4'], layout: { name: 'road', version: 1 } },
  },
  beats: () => [
    ...namingTraits(TRAITS),
    ...layingTheGround(),
    ...location(0, 'Eelmarket', eelmarket()),
    ...location(1, 'The Moon Lamp', moonLamp()),
    ...location(2, 'Queen’s Weir', queensWeir()),
    ...location(3, 'The Honey Stair', honeyStair()),
    [null, { type: 'begin' }],
    ...scene(AT_THE_WEIR, recordingScene(2, flood(), sluiceKey())),
    ...scene(AT_THE_LAMP, recordingScene(1, siege(), moonLantern())),
    ...scene(AT_THE_MARKET, recordingScene(0, fire())),
    ...scene(AT_THE_HIVES, recordingScene(3, poison(), queensHive())),
    ...WAR_SCENE,
    ...finishing(),
  ],
};
