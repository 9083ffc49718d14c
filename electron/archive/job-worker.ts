import { dirname } from 'node:path';
import { parentPort } from 'node:worker_threads';
import type { Result } from '../../shared/result.ts';
import { serve } from '../../shared/worker.ts';
import { GAMES } from '../games/registry.ts';
import { keepLog } from '../store/log.ts';
import { openBeside, type Store } from '../store/store.ts';
import { JOBS, type JobName, type Jobs, type Progress } from './jobs.ts';

interface Order<Name extends JobName> {
  name: Name;
  input: Jobs[Name]['input'];
  /** The database. */
  file: string;
  /** Shared with the host, which sets it to 1 once it has stopped writing. */
  leave: Int32Array;
}

/** The host may write again at the next report, or when the job ends. */
export type Word = Progress | 'wants to write';

export async function work<Name extends JobName>(
  { name, input, file, leave }: Order<Name>,
  report: (word: Word) => void,
): Promise<Result<unknown>> {
  keepLog(dirname(file));
  const store = openBeside(file);
  const write: Store['write'] = (writing) => {
    if (!store.db.inTransaction) {
      Atomics.store(leave, 0, 0);
      report('wants to write');
      Atomics.wait(leave, 0, 0);
    }
    return store.write(writing);
  };
  try {
    return await JOBS[name]({ store: { ...store, write }, games: GAMES }, input, report);
  } finally {
    store.close();
  }
}

if (parentPort) serve(parentPort, work<JobName>);
