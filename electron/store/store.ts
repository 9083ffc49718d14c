import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite, { type Database, type Statement } from 'better-sqlite3';
import { messageOf, ok, type Result, refuse } from '../../shared/result.ts';
import { MIGRATIONS, migrate, versionOf } from './schema.ts';

export const DATABASE_FILE = 'seriphin.sqlite';
const LOCK_FILE = 'seriphin.lock';
export const IN_USE = 'another Seriphin is using it. Close that one first';

export interface Store {
  db: Database;
  /** Prepares a statement once. */
  sql(text: string): Statement;
  /** Runs `work` as one transaction, which is on the disk when this returns. A failure changes nothing. */
  write<T>(work: () => T): Result<T>;
  close(): void;
}

function storeOn(db: Database, lock?: Database): Store {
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
        return ok(db.transaction(work)());
      } catch (error) {
        return refuse(`That could not be saved: ${messageOf(error)}.`);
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

function failedWith(error: unknown, ...codes: string[]): boolean {
  return error instanceof Sqlite.SqliteError && codes.includes(error.code);
}

/** SQLite holds an operating system lock on this file, and the system lets go of it when the process dies. */
function takeLock(folder: string): Database {
  try {
    return prepared(new Sqlite(join(folder, LOCK_FILE), { timeout: 0 }), (lock) =>
      lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE'),
    );
  } catch (error) {
    if (!failedWith(error, 'SQLITE_BUSY')) throw error;
    throw new Error(IN_USE);
  }
}

function checkVersion(db: Database): void {
  const version = versionOf(db);
  if (version <= MIGRATIONS.length) return;
  throw new Error(
    `it was saved by a newer Seriphin (schema ${version}; this one reads up to ${MIGRATIONS.length}). ` +
      'Update Seriphin to open it',
  );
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
  if (!existsSync(file)) return inMemory();
  try {
    const db = prepared(new Sqlite(file, { readonly: true }), checkVersion);
    if (versionOf(db) === MIGRATIONS.length) return db;
    const image = db.serialize();
    db.close();
    return inMemory(image);
  } catch (error) {
    // Even a reader makes the WAL's side files, which a read-only folder forbids. With no WAL the file is whole.
    const isReadOnlyFolder = failedWith(error, 'SQLITE_READONLY_DIRECTORY', 'SQLITE_CANTOPEN');
    if (isReadOnlyFolder && !existsSync(`${file}-wal`)) return inMemory(readFileSync(file));
    throw error;
  }
}

function openToWrite(folder: string, file: string): Store {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = takeLock(folder);
  try {
    // A writer checkpoints as it closes, so only a reader can look at a newer database and leave it untouched.
    if (existsSync(`${file}-wal`)) prepared(new Sqlite(file, { readonly: true }), checkVersion).close();
    const db = prepared(new Sqlite(file), (opened) => {
      checkVersion(opened);
      opened.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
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
export function openStore(folder: string, { readOnly = false }: { readOnly?: boolean } = {}): Result<Store> {
  const file = join(folder, DATABASE_FILE);
  try {
    return ok(readOnly ? storeOn(openToRead(file)) : openToWrite(folder, file));
  } catch (error) {
    return refuse(`${file} cannot be opened: ${messageOf(error)}.`);
  }
}
