import type { Shape } from '../../../../../../shared/mural/art.ts';

export function sky(_: { seed: number }): Shape[] {
  return [{ d: 'M178 178H2222V900H178z', opacity: 0.4, grain: 'cloud' }];
}

export function land(_: { seed: number; slots: number }): Shape[] {
  return [{ d: 'M178 900H2222V1030H178z', tint: 0.4, grain: 'dense' }];
}
