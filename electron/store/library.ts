import { z } from 'zod';
import { type Art, artSchema } from '../../shared/mural/art.ts';
import type { Result } from '../../shared/result.ts';
import { expectValid, wholeJson } from './rows.ts';
import type { Store } from './store.ts';

export interface OwnStamp {
  id: string;
  name: string;
  art: Art;
}

const stampRowSchema = z.object({ id: z.string(), name: z.string(), art: wholeJson(artSchema) });
const STAMP = 'A stamp of your own';

function change(store: Store, sql: string, ...values: string[]): Result<null> {
  return store.write(() => {
    store.sql(sql).run(...values);
    return null;
  });
}

/** Oldest first. */
export function readStamps(store: Store): OwnStamp[] {
  return expectValid(stampRowSchema.array(), store.sql('SELECT * FROM own_stamps ORDER BY rowid').all(), STAMP);
}

export function readStamp(store: Store, id: string): OwnStamp | undefined {
  return expectValid(stampRowSchema.optional(), store.sql('SELECT * FROM own_stamps WHERE id = ?').get(id), STAMP);
}

export function addStamp(store: Store, { id, name, art }: OwnStamp): Result<null> {
  return change(store, 'INSERT INTO own_stamps (id, name, art) VALUES (?, ?, ?)', id, name, JSON.stringify(art));
}

export function renameStamp(store: Store, id: string, name: string): Result<null> {
  return change(store, 'UPDATE own_stamps SET name = ? WHERE id = ?', name, id);
}

/** The schema releases the symbols that it stood in for. */
export function deleteStamp(store: Store, id: string): Result<null> {
  return change(store, 'DELETE FROM own_stamps WHERE id = ?', id);
}

export function readChartName(store: Store, symbol: string): string | undefined {
  return z.string().optional().parse(store.sql('SELECT name FROM chart_names WHERE symbol = ?').pluck().get(symbol));
}

export function writeChartName(store: Store, symbol: string, name: string | null): Result<null> {
  return name === null
    ? change(store, 'DELETE FROM chart_names WHERE symbol = ?', symbol)
    : change(store, 'INSERT OR REPLACE INTO chart_names (symbol, name) VALUES (?, ?)', symbol, name);
}

export function readStandIn(store: Store, symbol: string): OwnStamp | undefined {
  const row = store.sql('SELECT id, name, art FROM stand_ins JOIN own_stamps ON id = own WHERE symbol = ?').get(symbol);
  return expectValid(stampRowSchema.optional(), row, STAMP);
}

export function writeStandIn(store: Store, symbol: string, own: string | null): Result<null> {
  return own === null
    ? change(store, 'DELETE FROM stand_ins WHERE symbol = ?', symbol)
    : change(store, 'INSERT OR REPLACE INTO stand_ins (symbol, own) VALUES (?, ?)', symbol, own);
}
