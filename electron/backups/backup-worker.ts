import { parentPort, workerData } from 'node:worker_threads';
import { rollBackups } from './rolling.ts';

parentPort?.postMessage(await rollBackups(String(workerData)));
