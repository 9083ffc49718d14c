import { createStore, getMany, keys, promisifyRequest } from 'idb-keyval';
import { z } from 'zod';
import { idSchema } from '../../../shared/id.ts';
import { changeSchema } from '../../../shared/mural/changes.ts';
import type { Gesture } from '../../../shared/mural/gestures.ts';
import { whole } from '../../../shared/whole.ts';
import { toast } from '../../ui/toasts.tsx';

const letterSchema = z.object({ id: idSchema, changes: whole(z.array(changeSchema)), order: z.number() });

// The app's own window cannot lose its host, so its outbox need only outlast a visit to Home.
const inMemory = new Map<string, Gesture>();
const box = window.seriphin ? null : createStore('seriphin', 'outbox');
let lastOrder = 0;
let hasWarned = false;

function warn(): void {
  if (!hasWarned) toast('This browser will not store strokes. If the connection drops, keep this page open.');
  hasWarned = true;
}

/** A browser may refuse storage by throwing at once, and that must not keep a gesture from being sent. */
async function write(change: (store: IDBObjectStore) => void): Promise<void> {
  try {
    await box?.('readwrite', (store) => {
      change(store);
      // Left to commit by itself, it would be lost with a page that closes in the next moment.
      store.transaction.commit();
      return promisifyRequest(store.transaction);
    });
  } catch {
    warn();
  }
}

/** Keeps a gesture on this device until the host has saved it. */
export function post(campaign: string, gesture: Gesture): void {
  if (!box) inMemory.set(`${campaign}/${gesture.id}`, gesture);
  lastOrder = Math.max(lastOrder + 1, Date.now());
  const letter = { ...gesture, order: lastOrder };
  void write((store) => store.put(letter, `${campaign}/${gesture.id}`));
}

export function strike(campaign: string, gesture: Gesture): void {
  inMemory.delete(`${campaign}/${gesture.id}`);
  void write((store) => store.delete(`${campaign}/${gesture.id}`));
}

/** What an earlier page left unanswered, oldest first. */
export async function readOutbox(campaign: string): Promise<Gesture[]> {
  const isOurs = (key: string): boolean => key.startsWith(`${campaign}/`);
  if (!box) return [...inMemory].flatMap(([key, gesture]) => (isOurs(key) ? gesture : []));
  try {
    const ours = (await keys<string>(box)).filter(isOurs);
    const letters = (await getMany<unknown>(ours, box)).flatMap((stored) => letterSchema.safeParse(stored).data ?? []);
    return letters.sort((a, b) => a.order - b.order).map(({ id, changes }) => ({ id, changes }));
  } catch {
    warn();
    return [];
  }
}
