import { newId } from '../../shared/id.ts';
import type { Lettering } from '../../shared/mural/art.ts';
import type { Params } from '../../shared/protocol/calls.ts';
import { isOnChart, type Lettered, type SymbolEntry } from '../../shared/protocol/library.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import type { LibraryStore, OwnStamp } from '../store/library.ts';
import { builtInSymbol, CATALOGUE, everyIcon } from './catalogue.ts';
import { letter } from './lettering.ts';
import { boundsOf, isPathData, stampArt } from './outlines.ts';
import { bestMatches } from './search.ts';

/** Every window is sent every stamp, so one stamp may hold only this many characters of path data. */
export const MAX_STAMP_DATA = 2_000_000;

export interface Library {
  /** With the user's stand-in and name applied. */
  symbol(id: string): SymbolEntry | undefined;
  symbols(): SymbolEntry[];
  search(query: string): SymbolEntry[];
  letter(lettering: Lettering): Lettered;
  save(stamp: Params<'library.save'>): Result<SymbolEntry>;
  delete(symbol: string): Result<null>;
  rename(symbol: string, name: string | null): Result<null>;
  standIn(symbol: string, own: string | null): Result<null>;
}

const NOT_OWN = refuse('That is not one of your own stamps. It may have been deleted.');

function ownEntry(stamp: OwnStamp): SymbolEntry {
  return { ...stamp, group: 'own' };
}

function isChartSymbol(id: string): boolean {
  return isOnChart(CATALOGUE.get(id)?.group ?? null);
}

export function createLibrary({ library: kept }: { library: LibraryStore }): Library {
  function symbol(id: string): SymbolEntry | undefined {
    const entry = builtInSymbol(id);
    if (!entry) {
      const stamp = kept.stamp(id);
      return stamp && ownEntry(stamp);
    }
    if (!isOnChart(entry.group)) return entry;
    const name = kept.chartName(id);
    const standIn = kept.standIn(id);
    return {
      ...entry,
      ...(name && { name, chartName: entry.name }),
      ...(standIn && { art: standIn.art, standIn: standIn.id }),
    };
  }

  function symbols(): SymbolEntry[] {
    return [...[...CATALOGUE.keys()].flatMap((id) => symbol(id) ?? []), ...kept.stamps().map(ownEntry)];
  }

  return {
    symbol,
    symbols,
    letter,

    search(query) {
      const candidates = [...symbols().filter(({ group }) => group !== null), ...everyIcon()];
      const found = bestMatches(query, candidates).flatMap(({ id }) => symbol(id) ?? []);
      // A chart symbol and the icon that it is drawn from are one picture.
      return found.filter(({ art }, index) => found.findIndex((other) => other.art.id === art.id) === index);
    },

    save({ name, shapes, credit }) {
      if (shapes.reduce((sum, { d }) => sum + d.length, 0) > MAX_STAMP_DATA) {
        return refuse('That selection is too detailed for one stamp. Select less of it.');
      }
      if (!shapes.every(({ d }) => isPathData(d))) return refuse('That stamp holds an outline that cannot be read.');
      const frame = boundsOf(shapes);
      if (!frame) return refuse('There is nothing in that selection to make a stamp of.');
      const stamp = { id: `own:${newId()}`, name, art: stampArt(shapes, frame, credit) };
      kept.addStamp(stamp);
      return ok(ownEntry(stamp));
    },

    delete(id) {
      if (!kept.stamp(id)) return NOT_OWN;
      kept.deleteStamp(id);
      return ok(null);
    },

    rename(id, name) {
      if (isChartSymbol(id)) kept.setChartName(id, name === CATALOGUE.get(id)?.name ? null : name);
      else if (!kept.stamp(id))
        return refuse('Only a chart symbol, a corpse or one of your own stamps can be renamed.');
      else if (name === null) return refuse('A stamp of your own needs a name.');
      else kept.renameStamp(id, name);
      return ok(null);
    },

    standIn(id, own) {
      if (!isChartSymbol(id)) return refuse('Only a chart symbol or a corpse can have a stand-in.');
      if (own !== null && !kept.stamp(own)) return NOT_OWN;
      kept.setStandIn(id, own);
      return ok(null);
    },
  };
}
