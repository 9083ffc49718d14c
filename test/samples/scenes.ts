// The seed deals the cards, so the counts of cards laid here decide who wins and how many die.
import type { CommandInput } from '../../shared/games/chronicles/commands.ts';
import type { Step } from './script.ts';

export const AT_THE_WEIR: Step<CommandInput>[] = [
  [0, { type: 'choose-purpose', purpose: 'people' }],
  [2, { type: 'choose-purpose', purpose: 'shield' }],
  [3, { type: 'choose-purpose', purpose: 'crown' }],
  [1, { type: 'swap-card' }],
  [null, { type: 'deal' }],
  [
    0,
    {
      type: 'frame',
      culture: 'iho',
      site: 'site-2',
      narration: 'Grinding day. Eels pile up below the weir, and boys shovel them onto the bean rows.',
    },
  ],
  [0, { type: 'introduce', name: 'Pell the Carter', narration: 'He has never slept twice in one bed.' }],
  [2, { type: 'introduce', name: 'Oda Sluice', narration: 'One sting would kill her, so they gave her the mill.' }],
  [3, { type: 'introduce', name: 'Reeve Harl', narration: 'He sold his mother’s hives to buy his chain of office.' }],
  [1, { type: 'omen', narration: 'It has rained for a week, and the river is falling.' }],
  [3, { type: 'push', target: 0, cards: 1, narration: 'Harl tells Pell to tip out the children and load the flour.' }],
  [0, { type: 'reject', cards: 2 }],
  [1, { type: 'showdown' }],
  [1, { type: 'omen', narration: 'The wheel stops. In the quiet, someone upstream is chopping wood.' }],
  [2, { type: 'push', target: 3, cards: 2, narration: 'Oda makes Harl hand over the sluice key.' }],
  [3, { type: 'reject', cards: 1 }],
  [1, { type: 'bribe', to: 2, cards: 2, narration: 'The lock has been packed with fish glue.' }],
  [2, { type: 'answer-bribe', taken: true }],
  [1, { type: 'omen', narration: 'The rats leave the mill by the roof.' }],
  [1, { type: 'swap-attack', places: [] }],
  [
    1,
    {
      type: 'atrocity',
      doomed: [0, 2],
      narration: 'The Croen have dammed the gorge with their own boats. At dusk they cut one rope.',
    },
  ],
  [2, { type: 'stand', battles: true }],
  [3, { type: 'stand', battles: true }],
  [
    1,
    {
      type: 'name-loot',
      name: 'The sluice key',
      stamp: 'icon:key',
      narration: 'They find it two miles down, still in Oda’s fist.',
    },
  ],
  [null, { type: 'point', nominees: [2, 0, 0, 0] }],
  [0, { type: 'remember', narration: 'Pell’s horse got the cart up the hill alone. Five children were in it.' }],
];

export const AT_THE_LAMP: Step<CommandInput>[] = [
  [1, { type: 'choose-purpose', purpose: 'shield' }],
  [3, { type: 'choose-purpose', purpose: 'crown' }],
  [0, { type: 'choose-purpose', purpose: 'heart' }],
  [null, { type: 'deal' }],
  [
    1,
    {
      type: 'frame',
      culture: 'croen',
      site: 'site-1',
      narration: 'Sixty people are wintering on a rock meant for two. They take turns to polish the mirror.',
    },
  ],
  [1, { type: 'introduce', name: 'Ansa Tally', narration: 'She keeps the lamp, and knows the oil to the spoonful.' }],
  [3, { type: 'introduce', name: 'Dame Corrow', narration: 'She came with nine pounds of pearls and no bread.' }],
  [
    0,
    {
      type: 'introduce',
      name: 'Brannock',
      narration: 'He can wait all night over one hole. His hands are badly burnt.',
    },
  ],
  [2, { type: 'omen', narration: 'The supply boat drifts in on time, with nobody aboard.' }],
  [0, { type: 'push', target: 3, cards: 1, narration: 'Brannock wants Corrow’s pearls, to use as lures.' }],
  [3, { type: 'reject', cards: 1 }],
  [2, { type: 'showdown' }],
  [2, { type: 'omen', narration: 'The gulls have stopped visiting the midden.' }],
  [2, { type: 'push', target: 1, cards: 2, narration: 'Ansa lets the children drink the lamp oil.' }],
  [1, { type: 'accept' }],
  [2, { type: 'omen', narration: 'The wind is from the shore. It smells of baking.' }],
  [2, { type: 'swap-attack', places: [] }],
  [
    2,
    {
      type: 'atrocity',
      doomed: [1, 0],
      narration: 'The Iho anchor just out of bowshot, and eat their meals on deck for fifty days.',
    },
  ],
  [3, { type: 'stand', battles: true }],
  [0, { type: 'stand', battles: false }],
  [
    2,
    {
      type: 'name-loot',
      name: 'The moon lantern',
      stamp: 'icon:old-lantern',
      narration: 'It is dry. Somebody has eaten the wick.',
    },
  ],
  [null, { type: 'point', nominees: [1, 0, 0, 0] }],
  [1, { type: 'remember', narration: 'Brannock caught one eel all winter. He said that he had already eaten.' }],
];

export const AT_THE_MARKET: Step<CommandInput>[] = [
  [2, { type: 'choose-purpose', purpose: 'swords' }],
  [0, { type: 'choose-purpose', purpose: 'people' }],
  [1, { type: 'choose-purpose', purpose: 'heart' }],
  [3, { type: 'swap-card' }],
  [null, { type: 'deal' }],
  [
    2,
    {
      type: 'frame',
      culture: 'croen',
      site: 'site-0',
      narration: 'The last night of the peace. The traps are empty again, so everyone is tarring roofs.',
    },
  ],
  [2, { type: 'introduce', name: 'Mother Issel', narration: 'At full moon she shouts the news up to her husband.' }],
  [0, { type: 'introduce', name: 'Brannock', narration: 'He says that it is a rock, and that nobody lives there.' }],
  [1, { type: 'introduce', name: 'Dunlin', narration: 'Nine years old. She is saving up for a ladder.' }],
  [3, { type: 'omen', narration: 'The Iho envoy swears friendship, and asks how long it is until sunset.' }],
  [1, { type: 'push', target: 0, cards: 2, narration: 'Dunlin gets Brannock to lift her onto the highest roof.' }],
  [0, { type: 'accept' }],
  [3, { type: 'omen', narration: 'His gift is forty barrels of wax. He has one left at every door.' }],
  [3, { type: 'push', target: 2, cards: 3, narration: 'Issel has the boats chained up, to show that she trusts him.' }],
  [2, { type: 'accept' }],
  [3, { type: 'swap-attack', places: [] }],
  [3, { type: 'atrocity', doomed: [2, 1], narration: 'The sun goes down. Every barrel has a wick.' }],
  [0, { type: 'stand', battles: true }],
  [1, { type: 'stand', battles: false }],
  [
    null,
    {
      type: 'move-on',
      narration:
        'Issel drops the walkway with the raiders on it. Brannock climbs a burning ladder, and comes down alone.',
    },
  ],
  [null, { type: 'point', nominees: [2, 2, 1, 2] }],
  [
    2,
    {
      type: 'remember',
      narration: 'The lake was skinned with wax until spring. Brannock took to sitting up at full moon.',
    },
  ],
];

export const AT_THE_HIVES: Step<CommandInput>[] = [
  [3, { type: 'choose-purpose', purpose: 'crown' }],
  [1, { type: 'choose-purpose', purpose: 'people' }],
  [2, { type: 'choose-purpose', purpose: 'swords' }],
  [null, { type: 'deal' }],
  [
    3,
    {
      type: 'frame',
      culture: 'iho',
      site: 'site-3',
      narration: 'The first comb of the year is carried up four hundred steps. By custom the whole court tastes it.',
    },
  ],
  [
    3,
    { type: 'introduce', name: 'Queen Averil', narration: 'She keeps her promises overnight, and it is causing talk.' },
  ],
  [
    1,
    {
      type: 'introduce',
      name: 'Tam Smoke',
      narration: 'A hive boy. He tells the bees the name of everyone who is killed.',
    },
  ],
  [
    2,
    { type: 'introduce', name: 'Marshal Hesk', narration: 'He thought of the barrels. He cannot abide sweet things.' },
  ],
  [0, { type: 'omen', narration: 'A pink shrub has come up all along the border, in very straight rows.' }],
  [2, { type: 'push', target: 1, cards: 2, narration: 'Hesk orders Tam to keep quiet about the dead bees.' }],
  [1, { type: 'reject', cards: 2 }],
  [0, { type: 'bribe', to: 1, cards: 1, narration: 'Tam’s sister sold the Croen the seed.' }],
  [1, { type: 'answer-bribe', taken: false }],
  [0, { type: 'showdown' }],
  [0, { type: 'omen', narration: 'The honey is red this year.' }],
  [
    3,
    { type: 'push', target: 2, cards: 2, narration: 'Averil has offered the Croen peace. She makes Hesk drink to it.' },
  ],
  [2, { type: 'accept' }],
  [0, { type: 'omen', narration: 'A bear lies across the path, with a clean hide and a sticky mouth.' }],
  [0, { type: 'close', agreed: true }],
  [0, { type: 'swap-attack', places: [] }],
  [
    0,
    {
      type: 'atrocity',
      doomed: [3, 2],
      narration: 'The Croen planted it two years ago, and went home to wait. The bees did the rest.',
    },
  ],
  [1, { type: 'stand', battles: true }],
  [2, { type: 'stand', battles: true }],
  [
    0,
    {
      type: 'name-loot',
      name: 'The queen’s hive',
      stamp: 'icon:beehive',
      narration: 'Her offer of peace is under it, keeping dry.',
    },
  ],
  [null, { type: 'point', nominees: [3, 3, 3, 1] }],
  [3, { type: 'remember', narration: 'Tam told the bees. It took him until morning.' }],
];
