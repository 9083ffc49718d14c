import { layoutTable } from '../../engine/layouts.ts';
import { scenery as road1 } from './road-1/scenery.ts';

export const layouts = layoutTable([{ name: 'road', version: 1, scenery: road1 }]);
