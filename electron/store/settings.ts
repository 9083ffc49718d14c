import { z } from 'zod';
import type { Result } from '../../shared/result.ts';
import type { Store } from './store.ts';

const valueSchema = z.string().optional();

export function readSetting(store: Store, key: string): string | null {
  return valueSchema.parse(store.sql('SELECT value FROM settings WHERE key = ?').pluck().get(key)) ?? null;
}

export function writeSetting(store: Store, key: string, value: string): Result<null> {
  return store.write(() => {
    store.sql('INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)').run(key, value);
    return null;
  });
}
