import type { Terrain } from '../../../../../../shared/games/chronicles/terrain.ts';

/** A location's share of the land. What is drawn for it has its origin at the site, in the middle of its picture. */
export interface Plot {
  seed: number;
  width: number;
  terrain: Terrain;
  /** The neighbour's terrain, or null until there is one. */
  left: Terrain | 'border' | null;
  right: Terrain | 'border' | null;
}
