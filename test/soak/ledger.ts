import { createHash } from 'node:crypto';
import { selectArchivedIds } from '../../electron/store/gallery.ts';
import type { Store } from '../../electron/store/store.ts';

/** Without times, and without the ids of the rules' own marks, which differ between two hosts that do the same. */
const LOGS = [
  'SELECT game, title, setup, seed FROM campaigns WHERE id = ?',
  'SELECT step, command_id, seat, entry FROM steps WHERE campaign = ? ORDER BY step',
  `SELECT sequence, command_id, step, iif(author = 'rules', json_array_length(changes), changes)
   FROM gestures WHERE campaign = ? ORDER BY sequence`,
  'SELECT count(*) FROM marks WHERE campaign = ?',
  'SELECT count(*) FROM art WHERE campaign = ?',
];

/** Changes with every step and gesture of a campaign. */
export function digestOf(store: Store, campaign: string): string {
  const logs = LOGS.map((query) => store.sql(query).raw().all(campaign));
  return createHash('sha256').update(JSON.stringify(logs)).digest('hex');
}

/** Each campaign's digest, by its id. */
export type Ledger = Record<string, string>;

export function ledgerOf(store: Store): Ledger {
  return Object.fromEntries(selectArchivedIds(store).map((id) => [id, digestOf(store, id)]));
}
