import { copyFileSync, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { ok, type Result, refuse } from '../../shared/result.ts';
import { putInPlace } from '../disk/files.ts';
import {
  backupFiles,
  backupsIn,
  expectWhole,
  removeDatabase,
  removeSideFiles,
  setAside,
  takeBackup,
  within,
} from '../store/backups.ts';
import { migrate } from '../store/schema.ts';
import { checkVersion, DATABASE_FILE, takeLock } from '../store/store.ts';
import { DataError, kindOf, troubled } from '../store/trouble.ts';

function prepare(draft: string, backup: string | null): void {
  removeDatabase(draft);
  if (backup) copyFileSync(backup, draft);
  within(draft, {}, (db) => {
    checkVersion(db);
    expectWhole(db);
    migrate(db);
    // Or a table would open to the network unasked, and to devices that have been turned away since.
    db.exec('DELETE FROM invitation');
  });
}

/** Leaves nothing of worth in the WAL, and says where the present can be found. */
async function savePresent(folder: string): Promise<string> {
  const file = join(folder, DATABASE_FILE);
  if (!existsSync(file) && !existsSync(`${file}-wal`)) return '';
  try {
    // SQLite would take it for a new database, and throw its WAL away.
    if (!statSync(file, { throwIfNoEntry: false })?.size) throw new DataError('damaged');
    const reader = new Sqlite(file, { readonly: true });
    await takeBackup(reader, 'restore').finally(() => reader.close());
  } catch (error) {
    if (kindOf(error) !== 'damaged') throw error;
    return `The damaged database is kept in ${setAside(file, 'damaged')}.`;
  }
  const isBusy = within(file, {}, (db) => db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }));
  if (isBusy) throw new DataError('in-use');
  return 'What was here before is now the latest backup.';
}

async function replace(folder: string, name: string | null): Promise<Result<string>> {
  const file = join(folder, DATABASE_FILE);
  const draft = `${file}.part`;
  try {
    try {
      prepare(draft, name && join(backupsIn(folder), name));
    } catch (error) {
      if (kindOf(error) !== 'damaged') throw error;
      return refuse('Nothing was restored: that backup is damaged. Choose another.');
    }
    const present = await savePresent(folder);
    removeSideFiles(file);
    putInPlace(draft, file);
    return ok(`${name ? 'The backup was restored.' : 'The archive was begun afresh.'} ${present}`.trim());
  } finally {
    removeDatabase(draft);
  }
}

/**
 * Puts a backup, or with null an empty database, in the place of a store that is closed, and says what became of that.
 * One rename does it, after both are safe on the disk, so a kill leaves either the one or the other.
 */
export async function restoreBackup(folder: string, name: string | null): Promise<Result<string>> {
  try {
    if (name !== null && !backupFiles(folder).some((backup) => backup.name === name)) {
      return refuse(`There is no backup named "${name}".`);
    }
    const lock = takeLock(folder);
    return await replace(folder, name).finally(() => lock.close());
  } catch (error) {
    return refuse(troubled('Nothing was restored', error, folder).reason);
  }
}
