import { copyFileSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { type Backup, OCCASIONS, type Occasion } from '../../shared/protocol/recovery.ts';
import { flush, putInPlace, removeFile, removeFolder } from '../disk/files.ts';
import { MIGRATIONS, versionOf } from './schema.ts';
import { DataError } from './trouble.ts';

export type BackupFile = Pick<Backup, 'name' | 'takenAt' | 'occasion'>;

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-(\w+)\.sqlite$/;
const DRAFT = 'draft.part';
/** 4 MB. Flushing a large copy all at once would keep a stroke waiting for the disk. */
const PAGES_A_STEP = 1_000;

export function backupsIn(folder: string): string {
  return join(folder, 'backups');
}

/** The time as a file's name may hold it. */
function stampOf(time: Date): string {
  return time.toISOString().replaceAll(':', '-');
}

function isOccasion(word: string): word is Occasion {
  return Object.hasOwn(OCCASIONS, word);
}

/** The latest first. None is opened. */
export function backupFiles(folder: string): BackupFile[] {
  const names = existsSync(backupsIn(folder)) ? readdirSync(backupsIn(folder)) : [];
  return names
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, hour, minute, second, occasion = ''] = NAME.exec(name) ?? [];
      const takenAt = `${hour}:${minute}:${second}`;
      return isOccasion(occasion) && Date.parse(takenAt) ? { name, takenAt, occasion } : [];
    });
}

/** Opens a database for as long as `work` takes. */
export function within<T>(file: string, options: Sqlite.Options, work: (db: Database) => T): T {
  const db = new Sqlite(file, options);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

function countCampaigns(file: string): number | null {
  try {
    return within(file, { readonly: true }, (db) => {
      if (versionOf(db) > MIGRATIONS.length) return null;
      return Number(db.prepare('SELECT count(*) FROM campaigns WHERE NOT practice AND NOT binned').pluck().get());
    });
  } catch {
    return null;
  }
}

/** The latest first. */
export function listBackups(folder: string): Backup[] {
  return backupFiles(folder).flatMap((backup) => {
    const file = join(backupsIn(folder), backup.name);
    const found = statSync(file, { throwIfNoEntry: false });
    return found ? { ...backup, bytes: found.size, campaigns: countCampaigns(file) } : [];
  });
}

export function expectWhole(db: Database): void {
  const verdict = db.pragma('integrity_check(1)', { simple: true });
  if (verdict !== 'ok') throw new DataError('damaged', 'it fails SQLite’s integrity check');
}

export function removeSideFiles(file: string): void {
  for (const ending of ['-wal', '-shm', '-journal']) removeFile(file + ending);
}

export function removeDatabase(file: string): void {
  removeFile(file);
  removeSideFiles(file);
}

/** Copies a database's files, just as they are, to a new folder among the backups, and gives that folder. */
export function setAside(file: string, why: 'damaged' | 'replaced'): string {
  const backups = backupsIn(dirname(file));
  const [draft, kept] = [join(backups, 'aside.part'), join(backups, `${stampOf(new Date())}-${why}`)];
  try {
    removeFolder(draft);
    mkdirSync(draft, { recursive: true, mode: 0o700 });
    for (const path of [file, `${file}-wal`].filter((path) => existsSync(path))) {
      copyFileSync(path, join(draft, basename(path)));
      flush(join(draft, basename(path)));
    }
    putInPlace(draft, kept);
    return kept;
  } finally {
    removeFolder(draft);
  }
}

/** Only the holder of the lock makes copies, one at a time. So one name does, and a kill leaves at most one behind. */
function clearDraft(folder: string): string {
  const draft = join(backupsIn(folder), DRAFT);
  mkdirSync(backupsIn(folder), { recursive: true, mode: 0o700 });
  removeDatabase(draft);
  return draft;
}

/** A copy of a damaged database is never kept as a backup, where it would push out a sound one. */
function keep(folder: string, draft: string, occasion: Occasion, time: Date): string {
  within(draft, {}, (copy) => {
    // Without WAL it is one file, and can be read on any disk.
    copy.pragma('journal_mode = DELETE');
    expectWhole(copy);
  });
  const name = `${stampOf(time)}-${occasion}.sqlite`;
  putInPlace(draft, join(backupsIn(folder), name));
  return name;
}

/** Gives its name, or throws. `db` must be a connection of its own: others may write meanwhile. */
export async function takeBackup(db: Database, occasion: Occasion, time = new Date()): Promise<string> {
  const folder = dirname(db.name);
  const draft = clearDraft(folder);
  function progress(): number {
    flush(draft);
    return PAGES_A_STEP;
  }
  try {
    // Outside one read transaction, each write to the database would start the copy again.
    db.exec('BEGIN; PRAGMA user_version');
    await db.backup(draft, { progress });
    db.exec('COMMIT');
    return keep(folder, draft, occasion, time);
  } finally {
    removeDatabase(draft);
  }
}

/** Opening a store cannot wait for a promise, so this one is made by `VACUUM INTO`. */
export function backUpBeforeUpdate(db: Database): void {
  const folder = dirname(db.name);
  const draft = clearDraft(folder);
  try {
    db.prepare('VACUUM INTO ?').run(draft);
    keep(folder, draft, 'update', new Date());
  } finally {
    removeDatabase(draft);
  }
}
