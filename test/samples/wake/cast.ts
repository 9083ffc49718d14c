// Who is in the sample game, and what each looks like.
import type { Commands } from '../../../shared/games/scarlet-wake/commands.ts';
import { at, type Sketch } from '../sketch.ts';
import { brotherAnvil, littleMoth, widowSparrow } from './avengers.ts';
import {
  doctorLull,
  maestroFinch,
  missVane,
  misterPenny,
  papaGrin,
  sergeantLatch,
  sisterVesper,
  tallowJack,
} from './hirelings.ts';
import { baronCinder, captainDrywell, judgeGannet } from './masters.ts';

export const [SPARROW, ANVIL, MOTH] = [0, 1, 2] as const;

export const PCS: (Omit<Commands['make-pc'], 'type'> & { portrait(): Sketch })[] = [
  {
    name: 'Widow Sparrow',
    scores: { style: 2, weapon: 3, luck: 1, grudge: 2 },
    words: {
      style: 'Stands quite still, and never blinks',
      weapon: 'Her husband’s throwing knives',
      luck: 'The one knife that ever nicked her',
      grudge: 'He burned with her still strapped to the wheel',
    },
    portrait: widowSparrow,
  },
  {
    name: 'Brother Anvil',
    scores: { style: 1, weapon: 3, luck: 2, grudge: 2 },
    words: {
      style: 'Slow, sorry and thorough',
      weapon: 'The chain from the Halcyon’s doors',
      luck: 'A child’s ticket stub',
      grudge: 'The strongest man alive could not open one door',
    },
    portrait: brotherAnvil,
  },
  {
    name: 'Little Moth',
    scores: { style: 3, weapon: 1, luck: 2, grudge: 2 },
    words: {
      style: 'Comes in from above',
      weapon: 'A parasol with steel ribs',
      luck: 'A twist of rosin',
      grudge: 'She watched it all from the high wire',
    },
    portrait: littleMoth,
  },
];

export interface Villain {
  made: Omit<Commands['make-boss'], 'type' | 'scores'>;
  /** The first makes it, and the rest share it. */
  hunters: [number, ...number[]];
  /** One for each of its panels, from the top. */
  portraits(): Sketch[];
}

function villain(
  place: number,
  hunters: Villain['hunters'],
  name: string,
  about: string,
  retinue: string,
  ranks: number[],
  ...portraits: (() => Sketch)[]
): Villain {
  return { made: { place, name, about, retinue, ranks }, hunters, portraits: () => portraits.map((draw) => draw()) };
}

/** The Bosses at each place have 10 Peon points for each of its number, so that any List of them is legal. */
export const BOSSES = {
  jack: villain(
    1,
    [SPARROW],
    'Tallow Jack',
    'He struck the match, for the price of a supper.',
    'alley boys',
    [4, 3, 0, 0, 0],
    tallowJack,
  ),
  latch: villain(
    1,
    [ANVIL],
    'Sergeant Latch',
    'He chained the doors, and stood outside them.',
    'night constables',
    [2, 1, 2, 0, 0],
    sergeantLatch,
  ),
  penny: villain(
    1,
    [MOTH],
    'Mister Penny',
    'He knew, and sold every seat twice.',
    'touts',
    [8, 1, 0, 0, 0],
    misterPenny,
  ),
  drywell: villain(
    2,
    [SPARROW, ANVIL],
    'Captain Drywell',
    'He brought six engines, and no water.',
    'firemen',
    [9, 4, 1, 0, 0],
    captainDrywell,
  ),
  lull: villain(
    2,
    [MOTH],
    'Doctor Lull',
    'He wrote “misadventure” three hundred times.',
    'orderlies',
    [0, 4, 4, 0, 0],
    doctorLull,
  ),
  vesper: villain(
    3,
    [SPARROW],
    'Sister Vesper',
    'She barred the infirmary to the burned.',
    'lay sisters',
    [6, 6, 4, 0, 0],
    sisterVesper,
  ),
  gannet: villain(
    3,
    [ANVIL, MOTH],
    'Judge Gannet',
    'He found that the dead were to blame.',
    'bailiffs',
    [10, 5, 2, 1, 0],
    judgeGannet,
  ),
  vanes: villain(
    4,
    [SPARROW, MOTH],
    'The Misses Vane',
    'Twins, who insured the hall on the Monday.',
    'clerks',
    [8, 6, 4, 2, 0],
    missVane,
    () => at(0, 0, missVane(), -1),
  ),
  finch: villain(
    4,
    [ANVIL],
    'Maestro Finch',
    'He smelled smoke, and had the band play louder.',
    'bandsmen',
    [0, 3, 4, 3, 2],
    maestroFinch,
  ),
  cinder: villain(
    5,
    [SPARROW, ANVIL],
    'Baron Cinder',
    'He owned the Halcyon, and it was worth more as ash.',
    'footmen',
    [10, 5, 4, 2, 2],
    baronCinder,
  ),
  grin: villain(5, [MOTH], 'Papa Grin', 'Her father. He sold the stage-door key.', 'clowns', [0, 5, 5, 5, 1], papaGrin),
};
