import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Result } from '../../shared/result.ts';
import { openWorker } from '../../shared/worker.ts';
import type { HostContext } from '../table/context.ts';
import type { Services } from '../table/play.ts';
import type { Word, work } from './job-worker.ts';
import { JOBS, type JobName, type Jobs, type Outcome, type Report } from './jobs.ts';

/** The thread is kept this long after a job, for the next. */
const IDLE_MS = 5_000;

export type StartWorker = () => Worker;
type RunJob = <Name extends JobName>(name: Name, input: Jobs[Name]['input'], report: Report) => Outcome<Name>;

export interface ArchiveContext extends HostContext {
  runJob: RunJob;
  /** Whether any screen has the campaign open. */
  isOpen(campaign: string): boolean;
}

interface JobRunner {
  run: RunJob;
  /** Waits for the jobs that were begun. */
  close(): Promise<void>;
}

export function startJobWorker(): Worker {
  return new Worker(join(import.meta.dirname, 'job-worker.js'));
}

/**
 * Runs jobs one after another on a thread with its own connection, or here if it is given no thread. SQLite has one
 * writer at a time, so `hold` keeps the host's calls waiting while the thread writes.
 */
export function createJobRunner(services: Services, hold: () => () => void, start?: StartWorker): JobRunner {
  const { store } = services;
  const runHere: RunJob = (name, input, report) => JOBS[name](services, input, report);
  if (!start) return { run: runHere, close: async () => {} };

  const worker = openWorker<typeof work>('Seriphin could not do that', start);
  let last: Promise<unknown> = Promise.resolve();
  let idle: NodeJS.Timeout | undefined;

  async function runApart<Name extends JobName>(
    name: Name,
    input: Jobs[Name]['input'],
    report: Report,
  ): Promise<Result<Jobs[Name]['output']>> {
    // If the database has been moved away, only this thread's connection can still back it up.
    if (!store.write(() => null).ok) return runHere(name, input, report);
    clearTimeout(idle);
    const leave = new Int32Array(new SharedArrayBuffer(4));
    let release = (): void => {};
    function onProgress(word: Word): void {
      if (word === 'wants to write') {
        release = hold();
        Atomics.store(leave, 0, 1);
        Atomics.notify(leave, 0);
        return;
      }
      // The report comes first, so that no call meets a table whose rows were replaced.
      try {
        report(word);
      } finally {
        release();
      }
    }
    const outcome = await worker.call({ name, input, file: store.db.name, leave }, { onProgress });
    release();
    idle = setTimeout(worker.close, IDLE_MS).unref();
    return outcome as Result<Jobs[Name]['output']>;
  }

  return {
    run(name, input, report) {
      const outcome = last.then(() => runApart(name, input, report));
      last = outcome.catch(() => null);
      return outcome;
    },
    close: () => last.then(worker.close),
  };
}
