import { type Bounds, boundsSchema } from '../../shared/protocol/guests.ts';
import { expectValid, wholeJson } from './rows.ts';
import type { Store } from './store.ts';

export function selectBounds(store: Store, campaign: string): Bounds {
  const text = store.sql('SELECT bounds FROM campaigns WHERE id = ?').pluck().get(campaign);
  return expectValid(wholeJson(boundsSchema), text, 'Its list of lines and veils');
}

export function updateBounds(store: Store, campaign: string, bounds: Bounds): void {
  store.sql('UPDATE campaigns SET bounds = ? WHERE id = ?').run(JSON.stringify(bounds), campaign);
}
