import { layoutTable } from '../../engine/layouts.ts';
import { scenery as frieze1 } from './frieze-1/scenery.ts';
import { scenery as road1 } from './road-1/scenery.ts';

export const layouts = layoutTable([
  { name: 'road', version: 1, scenery: road1 },
  { name: 'frieze', version: 1, scenery: frieze1 },
]);
