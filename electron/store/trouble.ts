import { statfsSync } from 'node:fs';
import type { Trouble } from '../../shared/protocol/recovery.ts';
import { messageOf, type Refusal } from '../../shared/result.ts';
import { codeOf } from '../disk/files.ts';

type Kind = Trouble['kind'];

/** A refusal that says what kind of trouble the data is in. */
export type Troubled = Refusal & Trouble;

/** A trouble that we found ourselves. Its message is the detail. */
export class DataError extends Error {
  constructor(
    readonly kind: Kind,
    detail: string = kind,
  ) {
    super(detail);
  }
}

const CODES: [RegExp, Kind][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'full'],
  [/^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EACCES|EPERM|EROFS)/, 'read-only'],
  [/^SQLITE_BUSY/, 'in-use'],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB)/, 'damaged'],
];

const WORDS: Record<Kind, (detail: string) => string> = {
  full: () => 'the disk is full. Free some space on it, then try again.',
  'read-only': () =>
    'the data folder is read-only. Give yourself permission to write there, or set SERIPHIN_HOME to a copy of it.',
  'in-use': () => 'another Seriphin is using it. Close its window or stop its command, then try again.',
  damaged: (detail) => `the database is damaged (${detail}). Restore a backup: the damaged file will be kept.`,
  newer: (detail) => `it was saved by a newer Seriphin (${detail}), and was left as it is. Update Seriphin to open it.`,
  other: (detail) => `${detail}.`,
};

const NEARLY_NOTHING = 64 * 1024;

export function freeBytes(folder: string): number {
  try {
    const { bavail, bsize } = statfsSync(folder);
    return bavail * bsize;
  } catch {
    return Infinity;
  }
}

export function kindOf(error: unknown, folder?: string): Kind {
  if (error instanceof DataError) return error.kind;
  const code = codeOf(error);
  // SQLite blames a full disk only when it is the database that cannot grow, and not a file beside it.
  if (/^SQLITE_(IOERR|CANTOPEN)/.test(code) && folder && freeBytes(folder) < NEARLY_NOTHING) return 'full';
  return CODES.find(([codes]) => codes.test(code))?.[1] ?? 'other';
}

/** `what` begins the sentence: "That could not be saved". The cause and the remedy follow. */
export function troubled(what: string, error: unknown, folder?: string): Troubled {
  const kind = kindOf(error, folder);
  return { ok: false, kind, reason: `${what}: ${WORDS[kind](messageOf(error))}` };
}
