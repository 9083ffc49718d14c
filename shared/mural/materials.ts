import { z } from 'zod';
import type { Box } from './geometry.ts';
import { INKS, PIGMENTS } from './pigments.ts';
import type { SymbolGroup } from './symbol-groups.ts';

export const materialSchema = z.enum(['hide', 'paper']);
export type MaterialId = z.infer<typeof materialSchema>;

/** A mural's extent and what it is made of, which is hide unless it says otherwise. */
export interface Sheet extends Box {
  material?: MaterialId | undefined;
  /** Of the material's look. With none it is 1. */
  version?: 1 | undefined;
}

/** What a mural is called, and drawn on and with. A game chooses one in its `Scenery`. */
export interface Material {
  id: MaterialId;
  name: string;
  /** Every material has as many, the darkest first. */
  swatches: { name: string; color: string }[];
  stamps: SymbolGroup[];
}

export const MATERIALS: Record<MaterialId, Material> = {
  hide: {
    id: 'hide',
    name: 'SKIN',
    swatches: [
      { name: 'Soot', color: PIGMENTS.soot },
      { name: 'Red ochre', color: PIGMENTS.redOchre },
      { name: 'Woad', color: PIGMENTS.woad },
      { name: 'Yellow ochre', color: PIGMENTS.yellowOchre },
      { name: 'Green earth', color: PIGMENTS.greenEarth },
      { name: 'Bone', color: PIGMENTS.bone },
    ],
    stamps: ['emblems', 'war', 'purpose', 'corpses', 'places', 'loot', 'figures', 'own'],
  },
  paper: {
    id: 'paper',
    name: 'Wake',
    swatches: [
      { name: 'Black', color: INKS.black },
      { name: 'Scarlet', color: INKS.scarlet },
      { name: 'Dried blood', color: INKS.blood },
      { name: 'Smoke', color: INKS.smoke },
      { name: 'Ash', color: INKS.ash },
      { name: 'White', color: INKS.white },
    ],
    stamps: ['faces', 'arms', 'ink', 'figures', 'places', 'own'],
  },
};

export function materialOf({ material = 'hide' }: Sheet): Material {
  return MATERIALS[material];
}
