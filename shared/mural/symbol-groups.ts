export const SYMBOL_GROUPS = [
  'emblems',
  'war',
  'purpose',
  'corpses',
  'pictures',
  'places',
  'loot',
  'figures',
  'faces',
  'arms',
  'ink',
  'own',
] as const;
export type SymbolGroup = (typeof SYMBOL_GROUPS)[number];
