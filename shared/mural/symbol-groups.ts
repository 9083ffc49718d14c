export const SYMBOL_GROUPS = [
  'emblems',
  'war',
  'purpose',
  'corpses',
  'places',
  'loot',
  'figures',
  'faces',
  'arms',
  'ink',
  'own',
] as const;
export type SymbolGroup = (typeof SYMBOL_GROUPS)[number];
