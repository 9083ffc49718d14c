import { layoutTable } from '../../engine/layouts.ts';
import { areas as galleryAreas1 } from './gallery-1/panels.ts';
import { scenery as gallery1 } from './gallery-1/scenery.ts';
import { areas as gridAreas1 } from './grid-1/panels.ts';
import { scenery as grid1 } from './grid-1/scenery.ts';

export const layouts = layoutTable([
  { name: 'grid', version: 1, scenery: grid1, areas: gridAreas1, hasPortraits: false },
  { name: 'gallery', version: 1, scenery: gallery1, areas: galleryAreas1, hasPortraits: true },
]);
