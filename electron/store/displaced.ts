// SQLite goes on writing to the files that it opened, even once they have no name and will end with this process.

import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Database } from 'better-sqlite3';
import { putInPlace } from '../disk/files.ts';
import { expectWhole, removeDatabase, removeSideFiles, setAside, within } from './backups.ts';
import { log } from './log.ts';

/** Differs between a file and a copy of it. Null if there is none. */
export function identityOf(path: string): string | null {
  const found = statSync(path, { bigint: true, throwIfNoEntry: false });
  if (!found) return null;
  // Windows lets nobody move an open database, and some of its disks renumber their files.
  return process.platform === 'win32' ? path : `${found.dev}:${found.ino}`;
}

/** Notes which files an open database is in. What it gives tells if their names are still theirs, and throws if one is gone. */
export function watchFiles(file: string): () => boolean {
  const opened = [file, `${file}-wal`].map((path) => ({ path, identity: identityOf(path) }));
  return () => {
    const found = opened.map(({ path }) => identityOf(path));
    const missing = opened.filter((_, index) => found[index] === null).map(({ path }) => basename(path));
    if (missing.length === 0) return opened.every(({ identity }, index) => identity === found[index]);
    throw new Error(
      `the database has been moved or deleted. Put ${missing.join(' and ')} back in the data folder and carry on, or choose Back up at Home before you quit`,
    );
  };
}

/**
 * Writes an open database out again under its name. The files found there may lack the last strokes, be half copied or
 * be another archive, so they are kept aside and never trusted.
 */
export function writeBack(db: Database): void {
  const draft = `${db.name}.part`;
  try {
    removeDatabase(draft);
    db.prepare('VACUUM INTO ?').run(draft);
    within(draft, {}, expectWhole);
    const kept = setAside(db.name, 'replaced');
    removeSideFiles(db.name);
    putInPlace(draft, db.name);
    log(`The database's files were replaced while it was open, so it was written again. Those are kept in ${kept}.`);
  } finally {
    removeDatabase(draft);
  }
}
