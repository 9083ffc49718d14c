import type { Culture } from '../../../../../../shared/games/chronicles/terms.ts';
import type { Shape } from '../../../../../../shared/mural/art.ts';

/** Every corpse lies within this box, about the origin. */
export const CORPSE = { length: 100, height: 40 };

export function corpse(_: { seed: number; index: number; culture: Culture; isPrincipal: boolean }): Shape[] {
  return [{ d: 'M-48-12h96v24h-96z', grain: 'dense' }];
}
