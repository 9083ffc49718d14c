import { z } from 'zod';

export const terrainSchema = z.enum([
  'sea',
  'river',
  'marsh',
  'field',
  'forest',
  'hills',
  'mountain',
  'town',
  'desert',
]);
export type Terrain = z.infer<typeof terrainSchema>;

/** Murals depend on these: a location whose player chose no terrain has the one that its name suggests. */
const WORDS: Record<Terrain, RegExp> = {
  sea: /\b(sea|bay|port|cape|isle|tide|gull|reef|dock|quay|wave)s?\b|harbou?r|ocean|coast|shore|island|beach|lighthouse|ship|wreck|cove\b|haven|lake|lagoon/,
  river:
    /river|bridge|ford\b|ferry|stream|brook|\bweir|(?<!wind)mill\b|falls\b|waterfall|crossing|canal|delta|spring|\bbank/,
  marsh: /marsh|swamp|\bbog|\bfens?\b|mire|reed|\bmoor|\beel|\bmud|drown|water|\bpool|mere\b/,
  field: /field|farm|meadow|plain|acre|barley|wheat|corn|pasture|orchard|garden|vine|granar|windmill|barn|honey|steppe/,
  forest: /forest|wood|grove|\btree|\boak|pine|thicket|glade|jungle|thorn|\bash\b|birch|\byew|hunt/,
  hills: /hill|\bdowns\b|barrow|mound|dale|valley|vale\b|heath|stones\b|cairn|\btor\b|tower|fort\b|keep\b|camp/,
  mountain: /mount|peak|crag|\bpass\b|cliff|summit|ridge|cave|\bmines?\b|volcano|gorge|\brock|quarry|glacier|eyrie/,
  town: /town|city|market|street|gate|square|village|temple|palace|castle|hall\b|\binn\b|tavern|wall|quarter|forge|library|abbey/,
  desert: /desert|dune|sand|oasis|waste|\bsalt|\bdust|pyramid|\bdry|caravan/,
};

/** The last telling word decides, as "Reed Market" is a market. Null if there is none. */
export function terrainOfName(name: string): Terrain | null {
  const [head = ''] = name.toLowerCase().split(/ (?:of|by|at|on|under|above) /);
  const found = (text: string): Terrain | undefined =>
    terrainSchema.options
      .map((terrain) => ({ terrain, at: text.search(WORDS[terrain]) }))
      .filter(({ at }) => at >= 0)
      .sort((a, b) => b.at - a.at)[0]?.terrain;
  return found(head) ?? found(name.toLowerCase()) ?? null;
}
