import { newId } from '../../shared/id.ts';
import { artSchema, type Lettering, type Shape } from '../../shared/mural/art.ts';
import type { Params } from '../../shared/protocol/calls.ts';
import { isOnChart, type Lettered, type SymbolEntry } from '../../shared/protocol/library.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import type { Work } from '../../shared/work.ts';
import {
  addStamp,
  deleteStamp,
  type OwnStamp,
  readChartName,
  readStamp,
  readStamps,
  readStandIn,
  renameStamp,
  writeChartName,
  writeStandIn,
} from '../store/library.ts';
import type { Store } from '../store/store.ts';
import { builtInSymbol, CATALOGUE, drawingAhead, everyIcon, listingsIn } from './catalogue.ts';
import { letter } from './lettering.ts';
import { boundsOf, isPathData, stampArt } from './outlines.ts';
import { PICTURES } from './pictures/pictures.ts';
import { bestMatches } from './search.ts';

/** Every window is sent every stamp, so one stamp may hold only this many characters of path data. */
export const MAX_STAMP_DATA = 2_000_000;

export interface Library {
  /** With the user's stand-in and name applied. */
  symbol(id: string): SymbolEntry | undefined;
  /** All but the painted places, or only those. */
  symbols(group?: 'pictures'): SymbolEntry[];
  search(query: string): Work<SymbolEntry[]>;
  letter(lettering: Lettering): Lettered;
  save(stamp: Params<'library.save'>): Result<SymbolEntry>;
  delete(symbol: string): Result<null>;
  rename(symbol: string, name: string | null): Result<null>;
  standIn(symbol: string, own: string | null): Result<null>;
}

const NOT_OWN = refuse('That is not one of your own stamps. It may have been deleted.');
const TOO_DETAILED = refuse('That selection is too detailed for one stamp. Select less of it.');
const UNREADABLE = refuse('That stamp holds an outline that cannot be read.');

function isTooDetailed(shapes: Shape[]): boolean {
  return shapes.reduce((sum, { d }) => sum + d.length, 0) > MAX_STAMP_DATA;
}

function ownEntry(stamp: OwnStamp): SymbolEntry {
  return { ...stamp, group: 'own' };
}

function isChartSymbol(id: string): boolean {
  return isOnChart(CATALOGUE.get(id)?.group ?? null);
}

export function createLibrary(store: Store): Library {
  function symbol(id: string): SymbolEntry | undefined {
    const entry = builtInSymbol(id);
    if (!entry) {
      const stamp = readStamp(store, id);
      return stamp && ownEntry(stamp);
    }
    if (!isOnChart(entry.group)) return entry;
    const name = readChartName(store, id);
    const standIn = readStandIn(store, id);
    return {
      ...entry,
      ...(name && { name, chartName: entry.name }),
      ...(standIn && { art: standIn.art, standIn: standIn.id }),
    };
  }

  function symbols(group?: 'pictures'): SymbolEntry[] {
    const builtIn = listingsIn(group).flatMap(({ id }) => symbol(id) ?? []);
    return group ? builtIn : [...builtIn, ...readStamps(store).map(ownEntry)];
  }

  return {
    symbol,
    symbols,
    letter,

    *search(query) {
      const icons = everyIcon();
      yield* drawingAhead(listingsIn());
      const matches = bestMatches(query, [...symbols().filter(({ group }) => group !== null), ...PICTURES, ...icons]);
      yield* drawingAhead(matches);
      const found = matches.flatMap(({ id }) => symbol(id) ?? []);
      // A chart symbol and the icon that it is drawn from are one picture.
      return found.filter(({ art }, index) => found.findIndex((other) => other.art.id === art.id) === index);
    },

    save({ name, shapes, credit }) {
      if (isTooDetailed(shapes)) return TOO_DETAILED;
      if (!shapes.every(({ d }) => isPathData(d))) return UNREADABLE;
      const frame = boundsOf(shapes);
      if (!frame) return refuse('There is nothing in that selection to make a stamp of.');
      const stamp = { id: `own:${newId()}`, name, art: stampArt(shapes, frame, credit) };
      // Scaling rewrites every number, and one stamp that could not be read again would lock the whole library.
      if (isTooDetailed(stamp.art.shapes)) return TOO_DETAILED;
      if (!artSchema.safeParse(stamp.art).success) return UNREADABLE;
      const added = addStamp(store, stamp);
      return added.ok ? ok(ownEntry(stamp)) : added;
    },

    delete: (id) => (readStamp(store, id) ? deleteStamp(store, id) : NOT_OWN),

    rename(id, name) {
      if (isChartSymbol(id)) return writeChartName(store, id, name === CATALOGUE.get(id)?.name ? null : name);
      if (!readStamp(store, id)) return refuse('Only a chart symbol, a corpse or a stamp of your own can be renamed.');
      return name === null ? refuse('A stamp of your own needs a name.') : renameStamp(store, id, name);
    },

    standIn(id, own) {
      if (!isChartSymbol(id)) return refuse('Only a chart symbol or a corpse can have a stand-in.');
      return own === null || readStamp(store, own) ? writeStandIn(store, id, own) : NOT_OWN;
    },
  };
}
