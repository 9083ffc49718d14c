import { SYMBOL_GROUPS, type SymbolGroup } from '../../shared/mural/symbol-groups.ts';
import type { SymbolEntry } from '../../shared/protocol/library.ts';
import { visiting, type Work } from '../../shared/work.ts';
import chosen from './chosen.json';
import { DRAWINGS } from './drawings/drawings.ts';
import { iconArt, iconNames } from './icons.ts';
import type { Listing } from './listing.ts';

const ICON = 'icon:';

function chosenIcons(group: SymbolGroup | null): Listing[] {
  const icons = Object.entries(chosen).find(([key]) => key === group)?.[1] ?? [];
  return icons.map(({ id, name, icon }) => ({ id, name, group, draw: () => iconArt(icon) }));
}

/** Every symbol that the app comes with, in the palette's order. */
export const CATALOGUE: ReadonlyMap<string, Listing> = new Map(
  [...SYMBOL_GROUPS, null]
    .flatMap((group) => [...chosenIcons(group), ...DRAWINGS.filter((drawing) => drawing.group === group)])
    .map((listing) => [listing.id, listing]),
);

/** All but the painted places, or only those. */
export function listingsIn(group?: 'pictures'): Listing[] {
  return [...CATALOGUE.values()].filter((listing) => (listing.group === 'pictures') === (group === 'pictures'));
}

function iconListing(icon: string): Listing {
  const name = icon.charAt(0).toUpperCase() + icon.slice(1).replaceAll('-', ' ');
  return { id: ICON + icon, name, group: null, draw: () => iconArt(icon) };
}

export function everyIcon(): Listing[] {
  return iconNames().map(iconListing);
}

const drawn = new Map<string, SymbolEntry>();

/** A symbol as it comes, before the user's names and stand-ins. */
export function builtInSymbol(id: string): SymbolEntry | undefined {
  const known = drawn.get(id);
  if (known) return known;
  const listing = CATALOGUE.get(id) ?? (id.startsWith(ICON) ? iconListing(id.slice(ICON.length)) : undefined);
  const art = listing?.draw();
  if (!listing || !art) return undefined;
  const entry = { id, name: listing.name, group: listing.group, art };
  drawn.set(id, entry);
  return entry;
}

/** A symbol is drawn when it is first asked for, and many at once would hold everyone up. */
export function drawingAhead(listings: { id: string }[]): Work<void> {
  return visiting(listings, 1, ({ id }) => builtInSymbol(id));
}
