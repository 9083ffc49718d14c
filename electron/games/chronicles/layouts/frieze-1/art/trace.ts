import type { Rank } from '../../../../../../shared/games/chronicles/cards.ts';
import type { Culture } from '../../../../../../shared/games/chronicles/terms.ts';
import type { Shape } from '../../../../../../shared/mural/art.ts';
import type { Plot } from './plot.ts';

export function trace(_: Plot & { rank: Rank; enemy: Culture; dead: number }): Shape[] {
  return [{ d: 'M-180 158l20-80 20 80z', grain: 'dense' }];
}
