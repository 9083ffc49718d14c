export const LOCATIONS: readonly string[] = [
  'A night ferry in fog',
  'A laundry that never closes',
  'The drained deep end of a hotel spa',
  'A fish market before dawn',
  'A stalled cable car',
  'A wedding with the wrong guests',
  'The wings of an opera, in the last act',
  'A greenhouse in a hailstorm',
  'A flooded underground platform',
  'A pawnshop with a back room',
  'The lamp room of a lighthouse',
  'A salt flat at noon',
  'An auction of stolen things',
  'A car wash, mid-cycle',
  'The loft of a bell foundry',
  'A border post that nobody mans',
  'An aquarium’s glass tunnel',
  'A tailor’s fitting room',
  'A funeral for an empty coffin',
  'The spillway of a dam',
  'A funfair shut for winter',
  'A noodle stall under a flyover',
  'A vineyard on fire',
  'The stacks of a law library',
  'A freight lift between floors',
  'A frozen lake, starting to crack',
  'A bathhouse full of steam',
  'An observatory with the dome open',
  'A boxing gym after hours',
  'The kitchen of a state banquet',
  'A field of wind turbines',
  'A waxworks in a power cut',
  'A container stack in the rain',
  'A monastery under a vow of silence',
  'The paddock on race day',
  'A fireworks shop',
  'A show home on an unbuilt estate',
  'A late-night radio studio',
  'A bank vault on a time lock',
  'A rope bridge over a gorge',
  'A ballroom under dust sheets',
  'A dentist’s waiting room',
  'An orchard in blossom',
  'A printing works, with the presses running',
  'A causeway as the tide turns',
  'A puppet theatre',
  'The last petrol station for a day’s drive',
  'A marble quarry',
];

const EPITHETS: readonly string[] = [
  ...['Ashen', 'Brass', 'Hollow', 'Velvet', 'Salt', 'Iron', 'Pale', 'Gilded', 'Silent', 'Rusted', 'Winter', 'Paper'],
  ...['Smiling', 'Glass', 'Midnight', 'Crooked', 'Ivory', 'Bitter', 'Cinder', 'Copper', 'Lucky', 'Neon', 'Last', 'Tin'],
];

const NOUNS: readonly string[] = [
  ...['Heron', 'Abbot', 'Jackal', 'Widow', 'Mantis', 'Baron', 'Magpie', 'Surgeon', 'Eel', 'Duchess', 'Moth', 'Bishop'],
  ...['Viper', 'Tailor', 'Hound', 'Orchid', 'Ferryman', 'Wasp', 'Judge', 'Lantern', 'Stag', 'Sparrow', 'Anvil', 'Lynx'],
];

/** A name for a PC or a Boss that is not among those taken. `chance` gives a whole number below its bound. */
export function suggestName(taken: readonly string[], chance: (bound: number) => number): string {
  const names = EPITHETS.flatMap((epithet) => NOUNS.map((noun) => `${epithet} ${noun}`));
  const free = names.filter((name) => !taken.includes(name));
  const used = new Set(taken.flatMap((name) => name.split(' ')));
  const fresh = free.filter((name) => name.split(' ').every((word) => !used.has(word)));
  const from = fresh.length > 0 ? fresh : free;
  return from[chance(from.length)] ?? 'Nameless One';
}
