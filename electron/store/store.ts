import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite, { type Database, type Statement } from 'better-sqlite3';
import { NOT_SAVED } from '../../shared/protocol/recovery.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import { backUpBeforeUpdate, backupFiles } from './backups.ts';
import { log } from './log.ts';
import { MIGRATIONS, migrate, versionOf } from './schema.ts';
import { DataError, kindOf, type Troubled, troubled } from './trouble.ts';

export const DATABASE_FILE = 'seriphin.sqlite';
const LOCK_FILE = 'seriphin.lock';
const MOVED = 'the database has been moved or deleted. Put it back, or choose Back up at Home before you quit';

export interface Store {
  db: Database;
  /** Prepares a statement once. */
  sql(text: string): Statement;
  /** Runs `work` as one transaction, which is on the disk when this returns. A failure changes nothing. */
  write<T>(work: () => T): Result<T>;
  close(): void;
}

export type Opened = { ok: true; value: Store } | Troubled;

export function storeOn(db: Database, lock?: Database): Store {
  const statements = new Map<string, Statement>();
  return {
    db,
    sql(text) {
      const statement = statements.get(text) ?? db.prepare(text);
      statements.set(text, statement);
      return statement;
    },
    write(work) {
      try {
        // SQLite would go on writing to a file that has no name, and that ends with this process.
        if (lock && !existsSync(db.name)) throw new Error(MOVED);
        return ok(db.transaction(work)());
      } catch (error) {
        log(`${NOT_SAVED}:`, error);
        return refuse(troubled(NOT_SAVED, error, dirname(db.name)).reason);
      }
    },
    close() {
      db.close();
      lock?.close();
    },
  };
}

/** Closes `db` if `setUp` throws. */
function prepared(db: Database, setUp: (db: Database) => void): Database {
  try {
    setUp(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** SQLite holds an operating system lock on this file, and the system lets go of it when the process dies. */
export function takeLock(folder: string): Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return prepared(new Sqlite(join(folder, LOCK_FILE), { timeout: 0 }), (lock) =>
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE'),
  );
}

export function checkVersion(db: Database): void {
  const version = versionOf(db);
  if (version > MIGRATIONS.length) {
    throw new DataError('newer', `schema ${version}; this one reads up to ${MIGRATIONS.length}`);
  }
}

function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

/** A database that has vanished must not pass for a first run. */
function checkPresent(file: string): void {
  if (sizeOf(file) > 0 || (sizeOf(`${file}-wal`) === 0 && backupFiles(dirname(file)).length === 0)) return;
  throw new DataError('damaged', 'its file is missing or empty');
}

/** An up-to-date copy that leaves the file alone. */
function inMemory(image?: Buffer): Database {
  // Bytes 18 and 19 of the header ask for WAL, which a database in memory cannot have.
  const db = image?.length ? new Sqlite(image.fill(1, 18, 20)) : new Sqlite(':memory:');
  return prepared(db, () => {
    checkVersion(db);
    migrate(db);
    db.pragma('query_only = ON');
  });
}

function openToRead(file: string): Database {
  checkPresent(file);
  if (!existsSync(file)) return inMemory();
  try {
    const db = prepared(new Sqlite(file, { readonly: true }), checkVersion);
    if (versionOf(db) === MIGRATIONS.length) return db;
    const image = db.serialize();
    db.close();
    return inMemory(image);
  } catch (error) {
    // Even a reader makes the WAL's side files, for which it needs leave and room. With no WAL the file is whole.
    const cannotWrite = ['read-only', 'full'].includes(kindOf(error, dirname(file)));
    if (cannotWrite && sizeOf(`${file}-wal`) === 0) return inMemory(readFileSync(file));
    throw error;
  }
}

function openToWrite(folder: string, file: string): Store {
  const lock = takeLock(folder);
  try {
    checkPresent(file);
    // A writer checkpoints as it closes, so only a reader can look at a newer database and leave it untouched.
    if (existsSync(`${file}-wal`)) prepared(new Sqlite(file, { readonly: true }), checkVersion).close();
    const db = prepared(new Sqlite(file), (opened) => {
      checkVersion(opened);
      opened.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
      const version = versionOf(opened);
      if (version > 0 && version < MIGRATIONS.length) backUpBeforeUpdate(opened);
      migrate(opened);
      opened.exec('DELETE FROM campaigns WHERE practice');
    });
    return storeOn(db, lock);
  } catch (error) {
    lock.close();
    throw error;
  }
}

/** An empty store that lasts until it is closed. */
export function scratchStore(): Store {
  return storeOn(prepared(new Sqlite(':memory:'), migrate));
}

/** One process at a time may write. Any number may read beside it, and to them a missing folder is an empty one. */
export function openStore(folder: string, { readOnly = false }: { readOnly?: boolean } = {}): Opened {
  const file = join(folder, DATABASE_FILE);
  try {
    return { ok: true, value: readOnly ? storeOn(openToRead(file)) : openToWrite(folder, file) };
  } catch (error) {
    return troubled(`${file} cannot be opened`, error, folder);
  }
}
