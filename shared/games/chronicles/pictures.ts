// Pictures for a location and for Loot, suggested by their words. Stored murals depend on the first of each list.
import { LOOT_WORDS, PLACE_WORDS } from './picture-words.ts';
import { type Terrain, terrainOfName } from './terrain.ts';

export type Place = keyof typeof PLACE_WORDS;
export const PLACES = Object.keys(PLACE_WORDS) as Place[];

const OFFERED = 6;
/** A word of this length also counts at the end of a longer one, as in "Blackwood" or "greatsword". */
const COMPOUNDS = 4;

/** The first three of each suit any name. */
const USUAL_PLACES: Record<Terrain, Place[]> = {
  sea: ['ship', 'harbour', 'lighthouse', 'stilts', 'castle', 'cave'],
  river: ['bridge', 'village', 'inn', 'waterfall', 'mill', 'ship'],
  marsh: ['stilts', 'ruin', 'stones', 'tower', 'tree', 'tomb'],
  field: ['farm', 'mill', 'village', 'orchard', 'camp', 'well'],
  forest: ['tree', 'hall', 'shrine', 'wood', 'camp', 'ruin'],
  hills: ['tower', 'stones', 'village', 'castle', 'tomb', 'abbey'],
  mountain: ['castle', 'cave', 'shrine', 'peak', 'mine', 'lair'],
  town: ['market', 'gate', 'palace', 'temple', 'inn', 'library'],
  desert: ['pyramid', 'camp', 'ruin', 'well', 'palace', 'tomb'],
};
const ANYWHERE: Place[] = ['village', 'tower', 'hall', 'castle', 'temple', 'camp'];
const USUAL_LOOT = ['open-treasure-chest', 'swap-bag', 'flying-flag', 'coins-pile', 'laurel-crown', 'prisoner'];

/** The most telling first: "The Drowned Tower of the North Road" is a tower before it is a road. */
function tellingWords(name: string): string[] {
  return name
    .toLowerCase()
    .split(/ (?:of|by|at|on|in|under|above|from|with|to|for|that|who) /)
    .flatMap((phrase) => (phrase.match(/\p{L}+/gu) ?? []).reverse());
}

/** How many letters of `word` the best of these `keys` accounts for. */
function fitOf(word: string, keys: string): number {
  const isMatch = (key: string): boolean =>
    [key, `${key}s`, `${key}es`].some((form) => word === form || (key.length >= COMPOUNDS && word.endsWith(form)));
  return Math.max(0, ...keys.split(' ').map((key) => (isMatch(key) ? key.length : 0)));
}

function calledFor(name: string, table: Record<string, string>): string[] {
  return tellingWords(name).flatMap((word) =>
    Object.entries(table)
      .map(([picture, keys]) => ({ picture, fit: fitOf(word, keys) }))
      .filter(({ fit }) => fit > 0)
      .sort((a, b) => b.fit - a.fit)
      .map(({ picture }) => picture),
  );
}

/** The name decides which of the first three leads, so that names which say nothing still differ. */
function ledBy(name: string, usual: string[]): string[] {
  const lead = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 3;
  return [...usual.slice(lead, lead + 1), ...usual];
}

function offered(pictures: string[]): string[] {
  return [...new Set(pictures)].slice(0, OFFERED);
}

export function placeSymbol(place: string): string {
  return `picture:${place}`;
}

/** Symbols of the library, best first. */
export function placePictures(name: string, terrain: Terrain | null): string[] {
  const land = terrain ?? terrainOfName(name);
  const usual = ledBy(name, land ? USUAL_PLACES[land] : ANYWHERE);
  return offered([...calledFor(name, PLACE_WORDS), ...usual]).map(placeSymbol);
}

/** Symbols of the library, best first. */
export function lootPictures(name: string): string[] {
  return offered([...calledFor(name, LOOT_WORDS), ...ledBy(name, USUAL_LOOT)]).map((icon) => `icon:${icon}`);
}

export function placePicture(name: string, terrain: Terrain, taken: (string | null)[] = []): string {
  return placePictures(name, terrain).find((symbol) => !taken.includes(symbol)) ?? placeSymbol('village');
}

export function lootPicture(name: string): string {
  return lootPictures(name)[0] ?? 'icon:open-treasure-chest';
}
