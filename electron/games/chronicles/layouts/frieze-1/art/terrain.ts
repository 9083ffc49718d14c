import type { Terrain } from '../../../../../../shared/games/chronicles/terrain.ts';
import type { Shape } from '../../../../../../shared/mural/art.ts';
import type { Plot } from './plot.ts';

export const TERRAIN_COLORS: Record<Terrain, string> = {
  sea: '#1f4b66',
  river: '#1f4b66',
  marsh: '#4d6234',
  field: '#a9701c',
  forest: '#4d6234',
  hills: '#4d6234',
  mountain: '#6b6258',
  town: '#a9701c',
  desert: '#a9701c',
};

export function terrain({ width }: Plot): Shape[] {
  return [{ d: `M${-width / 2} 158h${width}v130h${-width}z`, tint: 0.4, grain: 'dense' }];
}
