import type { Scenery } from '../../../shared/mural/scenery.ts';
import type { State } from './state.ts';

export function scenery(_state: State, _title: string): Scenery {
  return { sites: [], ordered: false, proposals: [] };
}
