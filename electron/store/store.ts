import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite, { type Database, type Statement } from 'better-sqlite3';
import { NOT_SAVED } from '../../shared/protocol/recovery.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import { backUpBeforeUpdate, backupFiles } from './backups.ts';
import { identityOf, watchFiles, writeBack } from './displaced.ts';
import { log } from './log.ts';
import { MIGRATIONS, migrate, versionOf } from './schema.ts';
import { DataError, kindOf, type Troubled, troubled } from './trouble.ts';

export const DATABASE_FILE = 'seriphin.sqlite';
const LOCK_FILE = 'seriphin.lock';

export interface Store {
  /** It is replaced if its files are, so do not keep it. */
  readonly db: Database;
  /** Prepares a statement once. */
  sql(text: string): Statement;
  /** Runs `work` as one transaction, which is on the disk when this returns. A failure changes nothing. */
  write<T>(work: () => T): Result<T>;
  close(): void;
}

export type Opened = { ok: true; value: Store } | Troubled;

/** A connection to a database, and what keeps it on the right files. */
interface Handle {
  db: Database;
  /** Opens the database anew if other files have taken its place. */
  settle?(): void;
  /** Throws unless what is written now goes to the data folder. */
  confirm?(): void;
  release?(): void;
}

function storeWith(handle: Handle): Store {
  const statements = new Map<string, Statement>();
  return {
    get db() {
      return handle.db;
    },
    sql(text) {
      const held = statements.get(text);
      const statement = held?.database === handle.db ? held : handle.db.prepare(text);
      statements.set(text, statement);
      return statement;
    },
    write(work) {
      try {
        if (!handle.db.inTransaction) handle.settle?.();
        return handle.db.transaction(() => {
          const done = work();
          handle.confirm?.();
          return ok(done);
        })();
      } catch (error) {
        log(`${NOT_SAVED}:`, error);
        return refuse(troubled(NOT_SAVED, error, dirname(handle.db.name)).reason);
      }
    },
    close() {
      try {
        if (handle.db.open) handle.settle?.();
      } catch (error) {
        log('The database was not in its folder as it closed:', error);
      }
      handle.db.close();
      handle.release?.();
    },
  };
}

export function storeOn(db: Database): Store {
  return storeWith({ db });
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

const DURABLE = 'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON';

function confirmInPlace(isInPlace: () => boolean): void {
  if (!isInPlace()) throw new Error('the database was moved at that moment. Try again');
}

/** Follows the data folder's files when they are moved away and put back. */
function handleOn(db: Database, firstLock: Database): Handle {
  let lock = firstLock;
  let locked = identityOf(lock.name);
  let isInPlace = watchFiles(db.name);
  const handle: Handle = {
    db,
    settle() {
      if (isInPlace()) return;
      if (identityOf(lock.name) !== locked) {
        const former = lock;
        lock = takeLock(dirname(db.name));
        locked = identityOf(lock.name);
        former.close();
      }
      const former = handle.db;
      writeBack(former);
      // The first read makes the WAL.
      handle.db = prepared(new Sqlite(db.name), (opened) => checkVersion(opened.exec(DURABLE)));
      isInPlace = watchFiles(db.name);
      former.close();
    },
    confirm: () => confirmInPlace(isInPlace),
    release: () => lock.close(),
  };
  return handle;
}

function openToWrite(folder: string, file: string): Store {
  const lock = takeLock(folder);
  try {
    checkPresent(file);
    // A writer checkpoints as it closes, so only a reader can look at a newer database and leave it untouched.
    if (existsSync(`${file}-wal`)) prepared(new Sqlite(file, { readonly: true }), checkVersion).close();
    const db = prepared(new Sqlite(file), (opened) => {
      checkVersion(opened);
      opened.exec(DURABLE);
      const version = versionOf(opened);
      if (version > 0 && version < MIGRATIONS.length) backUpBeforeUpdate(opened);
      migrate(opened);
      opened.exec('DELETE FROM campaigns WHERE practice');
    });
    return storeWith(handleOn(db, lock));
  } catch (error) {
    lock.close();
    throw error;
  }
}

/** A second writer, for a thread of the process that holds the lock. The first must not write while it does. */
export function openBeside(file: string): Store {
  const db = prepared(new Sqlite(file, { fileMustExist: true }), (opened) => checkVersion(opened.exec(DURABLE)));
  const isInPlace = watchFiles(file);
  return storeWith({ db, confirm: () => confirmInPlace(isInPlace) });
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
