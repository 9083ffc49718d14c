import { statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Trouble } from '../../shared/protocol/recovery.ts';
import { removeFile } from '../disk/files.ts';
import { type BackupFile, backupFiles, backupsIn, takeBackup } from '../store/backups.ts';
import { DATABASE_FILE } from '../store/store.ts';
import { DataError, freeBytes, troubled } from '../store/trouble.ts';

const EVERY_MS = 60 * 60 * 1000;
const KEPT = { latest: 3, days: 5, months: 4 };

export const NO_BACKUP = 'The automatic backup could not be made';

/** The latest first. One from a time when the clock ran ahead must neither put off new ones nor push them out. */
function rollingUntil(folder: string, now: Date): BackupFile[] {
  return backupFiles(folder).filter(({ occasion, takenAt }) => occasion === 'rolling' && new Date(takenAt) <= now);
}

function filesOf(folder: string): { size: number; mtimeMs: number }[] {
  return [DATABASE_FILE, `${DATABASE_FILE}-wal`]
    .flatMap((name) => statSync(join(folder, name), { throwIfNoEntry: false }) ?? [])
    .filter(({ size }) => size > 0);
}

export function isBackupDue(folder: string, now = new Date()): boolean {
  const [latest] = rollingUntil(folder, now);
  const takenAt = latest ? Date.parse(latest.takenAt) : 0;
  return now.getTime() - takenAt >= EVERY_MS && filesOf(folder).some(({ mtimeMs }) => mtimeMs > takenAt);
}

/** The first of each of the latest periods that have any. A period is so many letters of an ISO time. */
function firstOfEach(backups: BackupFile[], letters: number, periods: number): BackupFile[] {
  return [...new Map(backups.map((backup) => [backup.takenAt.slice(0, letters), backup])).values()].slice(0, periods);
}

function thinOut(folder: string, now: Date): void {
  const backups = rollingUntil(folder, now);
  const kept = new Set([
    ...backups.slice(0, KEPT.latest),
    ...firstOfEach(backups, 'YYYY-MM-DD'.length, KEPT.days),
    ...firstOfEach(backups, 'YYYY-MM'.length, KEPT.months),
  ]);
  for (const backup of backups) if (!kept.has(backup)) removeFile(join(backupsIn(folder), backup.name));
}

/** Takes a rolling backup over a connection of its own, and only then lets older ones go. Null if all is well. */
export async function rollBackups(folder: string, now = new Date()): Promise<Trouble | null> {
  try {
    // A backup must not take the room that the next stroke needs.
    const bytes = filesOf(folder).reduce((sum, { size }) => sum + size, 0);
    if (freeBytes(folder) < 2 * bytes) throw new DataError('full');
    const db = new Sqlite(join(folder, DATABASE_FILE), { readonly: true });
    await takeBackup(db, 'rolling', now).finally(() => db.close());
    thinOut(folder, now);
    return null;
  } catch (error) {
    return troubled(NO_BACKUP, error, folder);
  }
}
