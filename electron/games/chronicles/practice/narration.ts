import type { Rank, Suit } from '../../../../shared/games/chronicles/cards.ts';
import type { Reading } from '../../../../shared/games/chronicles/view.ts';

// What the app's seats say in the practice scene.

export const MILLER = {
  name: 'Odile the miller',
  pronoun: 'She',
  enters: 'She wants the child safe by her fire before dark.',
  refuses: 'Odile does no such thing. She wipes her hands on her apron and sets out one more bowl.',
};

export const REEVE = {
  name: 'Pask the reeve',
  pronoun: 'He',
  enters: 'He came for the honey tax, and sees a better prize: the city pays for Iho spies.',
  refuses: 'Pask does nothing of the kind. He licks his pencil and writes down everyone’s name.',
};

/** How a character stands to each of the Croen Traits. */
export const LEANINGS: Record<Suit, Record<Reading['parity'], string>> = {
  clubs: { even: 'was raised among the hives, and never once stung.', odd: 'is the only Croen afraid of bees.' },
  hearts: { even: 'trusts nobody tonight, for the moon is new.', odd: 'laughs at the old tale of moons and liars.' },
  diamonds: { even: 'has never turned a guest away.', odd: 'once turned a guest away, and is still paying for it.' },
  spades: { even: 'counts every spoonful twice.', odd: 'shames the family by giving things away.' },
};

/** For each Glyph of War, the first hint of it and the blow itself. */
export const DISASTERS: Record<Rank, { omen: string; atrocity: string }> = {
  2: {
    omen: 'Not one bird is singing in the barley.',
    atrocity: 'The barley stands up. It was Iho archers all along, three deep round the mill.',
  },
  3: {
    omen: 'Far off, someone is felling a very large tree.',
    atrocity: 'An oak trunk comes through the mill door, with forty Iho behind it.',
  },
  4: {
    omen: 'The hired hand has new boots, and will not say who paid.',
    atrocity: 'The hired hand lifts the bar from the back door, and bows the Iho in.',
  },
  5: {
    omen: 'The millstone turns once, backwards, by itself.',
    atrocity: 'On the hill an Iho priest sings each Croen name, and its owner’s heart stops.',
  },
  6: {
    omen: 'One of the flour sacks is oddly light, and rustles.',
    atrocity: 'Every sack is chaff. The Iho ring the mill, sit down to their supper, and wait.',
  },
  7: {
    omen: 'The bees are drowsy, as if someone had smoked the hives.',
    atrocity: 'A torch lands in the loft, and the flour in the air goes up like a second sun.',
  },
  8: {
    omen: 'The millstream has shrunk to a trickle, though it rained all week.',
    atrocity: 'The Iho break their dam, and a week of rain comes down the valley at once.',
  },
  9: {
    omen: 'Somebody in the loft has a small, dry cough.',
    atrocity: 'The blankets that the Iho left on the road were a dead man’s. By dawn the whole mill is fevered.',
  },
  10: {
    omen: 'This year’s honey has a bitter edge.',
    atrocity: 'All spring the Iho sowed wolfsbane round the hives. One by one the feasters drop their spoons.',
  },
  J: {
    omen: 'A trout drifts past the wheel, belly up.',
    atrocity: 'The stream runs black with what the Iho tipped in it, and everyone has drunk.',
  },
  Q: {
    omen: 'There is one more shadow on the wall than there are people.',
    atrocity: 'The lamp goes out. The Iho have been in the rafters since noon.',
  },
  K: {
    omen: 'The carter is late, and his horse has come home alone.',
    atrocity: 'The Iho want the way into Seriphin. They bind the Croen to the wheel, and ask at every turn.',
  },
  A: {
    omen: 'There is fresh sawdust under the great beam.',
    atrocity: 'A rope jerks in the dark, the sawn beam parts, and the millstones come through the ceiling.',
  },
};

export const NARRATION = {
  opening:
    'Dusk, on the last day of the honey harvest. The whole village is in the mill, sealing jars, when someone knocks. It is an Iho child, barefoot and alone.',
  push: (hero: string): string => `${hero} pockets Pask’s silver, and locks the child in the cellar.`,
  bribe: 'Tell us that the child is seen tying a red rag to the mill wheel.',
  secondOmen: 'The child will not eat, and keeps asking how soon it will be fully dark.',
  doom: (hero: string): string => `Odile dies shielding the child, and ${hero} beside her. Pask hides in a barrel.`,
  loot: {
    name: 'The queen bee',
    stamp: 'icon:honeypot',
    narration: 'The Iho leave at dawn with the oldest hive. The child walks behind, and looks back once.',
  },
  rescue: 'Someone kicks over the hives. The Iho run for the hills in a cloud of bees, and the child stays.',
  rememberedLost: 'As the night the bees left Honey Mill.',
  rememberedWon: 'As the night the bees went to war.',
};
