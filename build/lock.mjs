import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { remove } from './files.mjs';
import { say } from './processes.mjs';

const POLL_MS = 100;
const UNSIGNED_MS = 5_000;
/** After a power cut, some other program may have the number of the process that held the lock. */
const PATIENCE_MS = 15 * 60_000;

function take(file) {
  try {
    writeFileSync(file, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (error.code === 'EEXIST') return false;
    throw error;
  }
}

function isAbandoned(file) {
  try {
    const pid = Number(readFileSync(file, 'utf8'));
    if (!pid) return Date.now() - statSync(file).mtimeMs > UNSIGNED_MS;
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return error.code === 'ESRCH';
  }
}

/** Runs `work` while no other process holds `file`. The lock of a process that has died is taken over. */
export async function withLock(file, work, patience = PATIENCE_MS) {
  mkdirSync(dirname(file), { recursive: true });
  for (let waited = 0; !take(file); waited += POLL_MS) {
    if (waited === 10_000) say(`Waiting for another set-up to finish. If none is running, delete ${file}`);
    if (waited >= patience) throw new Error(`Another set-up has not finished. If none is running, delete ${file}`);
    if (isAbandoned(file)) remove(file);
    else await setTimeout(POLL_MS);
  }
  try {
    return await work();
  } finally {
    remove(file);
  }
}
