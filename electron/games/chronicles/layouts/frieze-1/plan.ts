// Frozen once released: campaigns in mid-play rely on every key, place and size in this folder.
import type { Culture } from '../../../../../shared/games/chronicles/terms.ts';
import type { Box } from '../../../../../shared/mural/geometry.ts';
import { PIGMENTS } from '../../../../../shared/mural/pigments.ts';

export const COLORS: Record<Culture, string> = { croen: PIGMENTS.woad, iho: PIGMENTS.redOchre };

/** The border's inner edge, and its width. */
export const FRAME: Box = { minX: 178, minY: 178, maxX: 2_222, maxY: 1_382 };
export const BORDER = 54;
export const MIDDLE = 1_200;

/** Heights on the sheet, from the top down. */
export const LEVEL = {
  /** The foot of Seriphin's walls, on its hill behind the locations. */
  city: 530,
  /** The middle of a location's picture, and so of its site. */
  site: 742,
  /** What the picture stands on. */
  ground: 900,
  /** Where the land ends, and the lower register of names and dead begins. */
  register: 1_030,
} as const;

export const PICTURE_SIZE = 2 * (LEVEL.ground - LEVEL.site);

/** The lowest layer, which holds the sky, the land and the border. */
export { LAND_LAYER } from '../../../../../shared/mural/mural.ts';

/** From back to front. Everything that the Frieze places is behind whatever the artist adds to the same layer. */
const DEPTHS = ['sky', 'triumph', 'city', 'land', 'terrain', 'trace', 'border', 'backing', 'figure', 'words'] as const;

export function depthOf(part: (typeof DEPTHS)[number], order = 0): number {
  return (DEPTHS.indexOf(part) - DEPTHS.length) * 100 + order;
}

/** Each location has an equal share of the frame. */
export function columnWidth(slots: number): number {
  return (FRAME.maxX - FRAME.minX) / slots;
}

/** A number of its own for each part of each war. */
export function seedOf(war: number, part: string): number {
  return [...part].reduce((seed, letter) => (Math.imul(seed, 31) + letter.charCodeAt(0)) >>> 0, war);
}
