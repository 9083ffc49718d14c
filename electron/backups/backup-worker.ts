import { parentPort } from 'node:worker_threads';
import type { Trouble } from '../../shared/protocol/recovery.ts';
import { ok, type Result } from '../../shared/result.ts';
import { serve } from '../../shared/worker.ts';
import { rollBackups } from './rolling.ts';

export const roll = (folder: string): Promise<Result<Trouble | null>> => rollBackups(folder).then(ok);

if (parentPort) serve(parentPort, roll);
