import type { Art } from '../mural/art.ts';
import type { SymbolGroup } from '../mural/symbol-groups.ts';

export const MAX_NAME_LENGTH = 60;
export const MAX_QUERY_LENGTH = 100;

/** The groups that the rules draw from. Their symbols can be renamed and stood in for. */
const CHART_GROUPS: readonly SymbolGroup[] = ['emblems', 'war', 'purpose', 'corpses'];

export function isOnChart(group: SymbolGroup | null): boolean {
  return group !== null && CHART_GROUPS.includes(group);
}

/**
 * One stamp of the library, with the user's stand-in and name where they gave one. Ids are
 * `aspect:7`, `belief:Q`, `rule:2`, `repute:A`, `war:10`, `purpose:crown`, `corpse:croen`, `suit:clubs`,
 * `ink:slash`, `picture:mill`, `city`, `road`, `ring`, `icon:<game-icons name>` and `own:<id>`.
 */
export interface SymbolEntry {
  id: string;
  name: string;
  /** Null for what the palette does not list. */
  group: SymbolGroup | null;
  art: Art;
  /** The library's own name, where the user gave another. */
  chartName?: string;
  /** The id of the user's stamp whose art this shows. */
  standIn?: string;
}

export interface Lettered {
  art: Art;
  /** Characters that no bundled font has. */
  missing: string[];
}
