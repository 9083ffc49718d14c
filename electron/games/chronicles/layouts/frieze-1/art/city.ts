import type { Culture } from '../../../../../../shared/games/chronicles/terms.ts';
import type { Shape } from '../../../../../../shared/mural/art.ts';

export function city(_: { seed: number; victor: Culture | null }): Shape[] {
  return [{ d: 'M-230 0V-200H-80V-310H80V-200H230V0z', tint: 0.7, grain: 'dense' }];
}

export function triumph(_: { seed: number; victor: Culture }): Shape[] {
  return [{ d: 'M-290 0a290 290 0 0 1 580 0z', grain: 'light' }];
}
