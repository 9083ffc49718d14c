import { RANKS } from '../../../shared/games/chronicles/cards.ts';
import type { CommandInput, CommandType, Correction } from '../../../shared/games/chronicles/commands.ts';
import { paintingSchema } from '../../../shared/games/chronicles/commands.ts';
import type { Limits, Offers } from '../../../shared/games/chronicles/offers.ts';
import { CULTURES, PURPOSES } from '../../../shared/games/chronicles/terms.ts';
import { terrainSchema } from '../../../shared/games/chronicles/terrain.ts';
import type { View } from '../../../shared/games/chronicles/view.ts';
import { ensure } from '../engine/ensure.ts';
import type { Chance } from '../engine/game.ts';
import type { FieldsOf, Turn } from '../engine/playtest.ts';
import { oneOf, shuffle } from '../engine/random.ts';

/** The commands that mend the record and never move play on. */
const AMENDMENTS: readonly CommandType[] = [
  'note',
  'correct',
  'set-votes',
  'set-corpses',
  'set-painting',
  'set-terrain',
];

interface Chooser {
  view: View;
  chance: Chance;
  pick<T>(items: readonly T[]): T;
  /** Words that no earlier name in the war has. */
  invent(kind: string): string;
}

function randomCorrection({ view, pick, invent }: Chooser): Correction {
  const text = invent('Word');
  return pick<Correction>([
    ...view.seats.map((_, seat) => ({ of: 'player' as const, seat, text })),
    ...view.traits.flatMap(({ culture, card, text: named }) =>
      named ? [{ of: 'trait' as const, culture, suit: card.suit, text }] : [],
    ),
    ...view.locations.map(({ id }) => ({ of: 'location' as const, site: id, text })),
    ...view.characters.map((_, character) => ({ of: 'character' as const, character, text })),
    ...view.scenes.flatMap(({ number, loot }) => (loot ? [{ of: 'loot' as const, scene: number, text }] : [])),
    ...view.chronicle
      .slice(-5)
      .flatMap(({ id }) => (id === null ? [] : [{ of: 'narration' as const, line: id, text }])),
  ]);
}

/** Few cards more often than many. */
function some(most: number, chance: Chance): number {
  return 1 + chance(1 + chance(most));
}

/** A command that is not here has nothing to choose. */
const CHOICES: { [Type in CommandType]?: (limits: Limits[Type], chooser: Chooser) => FieldsOf<CommandInput, Type> } = {
  'name-trait': (_, { invent }) => ({ text: invent('Trait') }),
  'add-location': ({ slots }, { pick, invent }) => ({
    name: invent('Place'),
    slot: pick(slots),
    stamp: pick(['icon:castle', 'icon:forest', 'icon:village', null]),
  }),
  'choose-purpose': ({ purposes }, { pick }) => ({ purpose: pick(purposes) }),
  frame: ({ sites }, { pick }) => ({ culture: pick(CULTURES), site: pick(sites) }),
  introduce: ({ earlier }, { chance, pick, invent }) => ({
    name: earlier.length > 0 && chance(4) === 0 ? pick(earlier).name : invent('Character'),
  }),
  push: ({ targets, most }, { chance, pick }) => ({ target: pick(targets), cards: some(most, chance) }),
  reject: ({ most }, { chance }) => ({ cards: some(most, chance) }),
  bribe: ({ targets, most }, { chance, pick }) => ({ to: pick(targets), cards: some(most, chance) }),
  'answer-bribe': (_, { pick }) => ({ taken: pick([true, false]) }),
  close: () => ({ agreed: true }),
  'swap-attack': ({ held, most }, { chance }) => ({
    places: shuffle([...Array(held).keys()], chance).slice(0, chance(most + 1)),
  }),
  atrocity: ({ seats, mustDie }, { chance }) => ({
    doomed: seats.filter((seat) => seat === mustDie || chance(2) === 0),
  }),
  stand: (_, { pick }) => ({ battles: pick([true, true, false]) }),
  'name-loot': ({ stamp }, { pick, invent }) => ({ name: invent('Loot'), stamp: pick([stamp, null]) }),
  nominate: ({ nominees }, { pick }) => ({ nominee: pick(nominees) }),
  point: ({ nominees }, { pick }) => ({ nominees: nominees.map((open) => pick(open)) }),
  'break-tie': ({ tied }, { pick }) => ({ winner: pick(tied) }),
  'take-side': ({ traits }, { pick }) => pick(traits),
  'name-victor': (_, { pick }) => ({ culture: pick(CULTURES) }),
  'pick-symbol': ({ ranks }, { pick }) => ({ rank: pick(ranks) }),
  'enter-outcome': ({ sites, stamp }, { chance, pick, invent }) => ({
    culture: pick(CULTURES),
    site: pick(sites),
    glyphOfWar: pick(RANKS),
    theme: pick(PURPOSES),
    corpses: { croen: chance(9), iho: chance(9) },
    loot: pick([null, { name: invent('Loot'), stamp: pick([stamp, null]) }]),
  }),
  // Votes that equal a side's own dead make a tie.
  'enter-votes': (_, { view, chance, pick }) => ({ votes: pick([view.dead, { croen: chance(40), iho: chance(40) }]) }),
  'settle-tie': (_, { pick }) => ({ culture: pick(CULTURES) }),
  'set-painting': (_, { view, pick }) => ({
    painting: pick(paintingSchema.options.filter((one) => one !== view.painting)),
  }),
  'set-terrain': (_, { view, pick }) => ({ site: pick(view.locations).id, terrain: pick(terrainSchema.options) }),
  note: (_, { invent }) => ({ narration: invent('Line') }),
  correct: (_, chooser) => ({ correction: randomCorrection(chooser) }),
  'set-votes': (_, { view, chance }) => {
    const seat = chance(view.seats.length);
    // Now and then enough to buy the whole deck.
    const votes = chance(4) === 0 ? 60 : chance(6);
    return { seat, votes: votes === view.seats[seat]?.votes ? votes + 1 : votes };
  },
  'set-corpses': ({ scenes }, { view, chance, pick }) => {
    const [scene, culture, corpses] = [pick(scenes), pick(CULTURES), chance(21)];
    const before = view.scenes.find(({ number }) => number === scene)?.corpses?.[culture];
    return { scene, culture, corpses: corpses === before ? corpses + 1 : corpses };
  },
};

function fill<Type extends CommandType>(type: Type, offers: Offers, chooser: Chooser): CommandInput {
  const limits = offers[type] as Limits[Type];
  return { type, ...CHOICES[type]?.(limits, chooser) } as CommandInput;
}

/**
 * A legal turn for one of `seats` (null is the table), or null if none of them can act. It sees only the public view.
 * With `amending` it picks among the notes, corrections and overrides instead.
 */
export function randomTurn(
  view: View,
  seats: (number | null)[],
  chance: Chance,
  amending = false,
): Turn<CommandInput> | null {
  const chooser: Chooser = {
    view,
    chance,
    pick: (items) => oneOf(items, chance),
    invent: (kind) => `${kind} ${view.chronicle.length}-${chance(36 ** 5).toString(36)}`,
  };
  const options = seats.flatMap((seat) => {
    const offers = seat === null ? view.may : ensure(view.seats[seat], `seat ${seat}`).may;
    const types = (Object.keys(offers) as CommandType[]).filter((type) => AMENDMENTS.includes(type) === amending);
    return types.map((type) => ({ seat, type, offers }));
  });
  if (options.length === 0) return null;
  const { seat, type, offers } = chooser.pick(options);
  return { seat, command: fill(type, offers, chooser) };
}
