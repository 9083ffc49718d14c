import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { format } from 'node:util';

/** Of the log, and of the one older log that is kept. */
export const MAX_LOG_BYTES = 256 * 1024;
const MAX_ENTRY_LENGTH = 4_000;

let file: string | null = null;

export function logFileIn(folder: string): string {
  return join(folder, 'logs', 'seriphin.log');
}

/** A log is written to be sent to a stranger. No caller gives it a request or a row, but an error may quote one. */
function withoutSecrets(text: string): string {
  const home = homedir();
  return (home.length > 1 ? text.replaceAll(home, '~') : text)
    .replace(/\b(key|token|seed|hash)(["']?(?:=|:\s*["']))[^\s"'&]+/gi, '$1$2[hidden]')
    .replace(/[\w-]{32,}/g, '[hidden]')
    .replace(/(\.\.\.)?".*"(\.\.\.)? is not valid JSON/gs, '[hidden] is not valid JSON');
}

/** Does nothing until `keepLog`. It never throws: the disk may be the very thing that is wrong. */
export function log(...parts: unknown[]): void {
  if (!file) return;
  // An error's own fields may hold anything, so only its stack is told.
  const text = format(...parts.map((part) => (part instanceof Error ? part.stack : part)));
  const entry = withoutSecrets(text).slice(0, MAX_ENTRY_LENGTH).replaceAll('\n', '\n  ');
  const line = `${new Date().toISOString()} ${entry}\n`;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    if (size + Buffer.byteLength(line) > MAX_LOG_BYTES) renameSync(file, file.replace(/log$/, 'old.log'));
    appendFileSync(file, line);
  } catch {
    // There is nowhere left to say so.
  }
}

/** From now on `log`, `console.error` and whatever is thrown and not caught go to the data folder's log. */
export function keepLog(folder: string): void {
  const wasKept = file !== null;
  file = logFileIn(folder);
  if (wasKept) return;
  const print = console.error;
  console.error = (...parts: unknown[]): void => {
    print(...parts);
    log(...parts);
  };
  process.on('uncaughtExceptionMonitor', (error) => log('Uncaught:', error));
}
