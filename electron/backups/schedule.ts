import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Trouble } from '../../shared/protocol/recovery.ts';
import { openWorker } from '../../shared/worker.ts';
import { log } from '../store/log.ts';
import { troubled } from '../store/trouble.ts';
import type { roll } from './backup-worker.ts';
import { isBackupDue, NO_BACKUP } from './rolling.ts';

/** The first look waits until the app has started and Home is painted. */
const FIRST_LOOK_MS = Number(process.env.SERIPHIN_BACKUP_AFTER_MS) || 30_000;
const LOOK_MS = 5 * 60_000;

/** Copying and checking a large database takes seconds, in which this thread must go on saving strokes. */
async function rollInWorker(folder: string): Promise<Trouble | null> {
  const worker = openWorker<typeof roll>(NO_BACKUP, () => new Worker(join(import.meta.dirname, 'backup-worker.js')));
  const rolled = await worker.call(folder).finally(worker.close);
  return rolled.ok ? rolled.value : { ...rolled, kind: 'other' };
}

/**
 * Takes the rolling backups of a folder whose lock we hold, and reports how each went.
 * Gives the function that stops it, which waits for one under way.
 */
export function scheduleBackups(folder: string, report: (trouble: Trouble | null) => void): () => Promise<void> {
  let looking = Promise.resolve();
  let timer: NodeJS.Timeout;

  async function look(): Promise<void> {
    let trouble: Trouble | null;
    try {
      if (!isBackupDue(folder)) return;
      trouble = await rollInWorker(folder);
    } catch (error) {
      trouble = troubled(NO_BACKUP, error, folder);
    }
    if (trouble) log(trouble.reason);
    report(trouble);
  }

  function lookIn(delay: number): void {
    timer = setTimeout(() => {
      looking = looking.then(look);
      lookIn(LOOK_MS);
    }, delay).unref();
  }

  lookIn(FIRST_LOOK_MS);
  return () => {
    clearTimeout(timer);
    return looking;
  };
}
