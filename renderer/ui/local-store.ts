import { createStore, entries, promisifyRequest } from 'idb-keyval';
import { z } from 'zod';
import { create } from 'zustand';
import { toast } from './toasts.tsx';

const KEEP = { records: 1_000, ms: 90 * 24 * 60 * 60 * 1_000 };

const recordSchema = z.object({ value: z.unknown(), at: z.number() });

// IndexedDB writes at once, where localStorage waits some seconds and loses them to a kill.
const database = createStore('seriphin-local', 'records');
let hasWarned = false;

/** What this device keeps for itself until the host has it, by key. Whoever reads a value parses it. */
export const useLocal = create<Record<string, unknown>>(() => ({}));

async function persist(key: string, value: unknown): Promise<void> {
  try {
    await database('readwrite', (store) => {
      if (value === undefined) store.delete(key);
      else store.put({ value, at: Date.now() }, key);
      // Left to commit by itself, it would be lost with a page that closes in the next moment.
      store.transaction.commit();
      return promisifyRequest(store.transaction);
    });
  } catch {
    if (!hasWarned) toast('What you type cannot be stored on this device. Send it before you close this page.');
    hasWarned = true;
  }
}

/** Undefined removes it. */
export function writeLocal(key: string, value: unknown): void {
  const { [key]: former, ...others } = useLocal.getState();
  if (former === value) return;
  useLocal.setState(value === undefined ? others : { ...others, [key]: value }, true);
  void persist(key, value);
}

/** The values under a prefix that the schema can read. */
export function listLocal<T>(prefix: string, schema: z.ZodType<T>): T[] {
  return Object.entries(useLocal.getState()).flatMap(([key, value]) => {
    const parsed = key.startsWith(prefix) ? schema.safeParse(value) : null;
    return parsed?.success ? [parsed.data] : [];
  });
}

/** A browser may refuse storage by throwing at once, and the page must start all the same. */
async function readAll(): Promise<[string, unknown][]> {
  try {
    return await entries(database);
  } catch {
    return [];
  }
}

/** Reads what earlier pages left, and prunes the oldest. */
export async function loadLocal(): Promise<void> {
  const stored = await readAll();
  const records = stored
    .map(([key, record]) => ({ key, ...(recordSchema.safeParse(record).data ?? { value: undefined, at: 0 }) }))
    .sort((a, b) => b.at - a.at);
  const kept = records.slice(0, KEEP.records).filter(({ at }) => Date.now() - at < KEEP.ms);
  for (const { key } of records.slice(kept.length)) void persist(key, undefined);
  useLocal.setState(Object.fromEntries(kept.map(({ key, value }) => [key, value])));
}
