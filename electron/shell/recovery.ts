import { existsSync } from 'node:fs';
import { BrowserWindow, shell } from 'electron';
import { z } from 'zod';
import { PLACES, type Place } from '../../shared/protocol/recovery.ts';
import { ok, parse, type Result, refuse } from '../../shared/result.ts';
import { backupsIn, listBackups } from '../store/backups.ts';
import { log, logFileIn } from '../store/log.ts';
import { troubled } from '../store/trouble.ts';
import { LIST_BACKUPS, RESTORE_BACKUP, RETRY_OPENING, SHOW_PLACE } from './channels.ts';
import type { HostSupervisor } from './supervisor.ts';

/** Shows it in the system's file manager, and gives its path. */
export function showPlace(folder: string, place: Place): Result<string> {
  const path = { data: folder, backups: backupsIn(folder), log: logFileIn(folder) }[place];
  // With no errors so far there is no file to point at.
  if (place === 'log' && !existsSync(path)) log('The log was begun.');
  if (!existsSync(path)) return refuse(`Nothing has been written to ${path} yet.`);
  shell.showItemInFolder(path);
  return ok(path);
}

/** What the main window may ask about the data folder, by channel. These work while the store will not open. */
export function recoveryAnswers(
  window: BrowserWindow,
  supervisor: HostSupervisor,
): Record<string, (request: unknown) => Promise<Result<unknown>>> {
  function startOver(): void {
    for (const other of BrowserWindow.getAllWindows()) if (other !== window) other.destroy();
    if (!window.isDestroyed()) window.reload();
  }
  return {
    async [LIST_BACKUPS]() {
      try {
        return ok(listBackups(supervisor.folder));
      } catch (error) {
        return troubled('The backups could not be listed', error);
      }
    },
    async [RESTORE_BACKUP](request) {
      const name = parse(z.string().max(200).nullable(), request, 'That backup');
      const restored = name.ok ? await supervisor.restore(name.value) : name;
      if (!restored.ok) return restored;
      supervisor.leaveRemark(restored.value);
      startOver();
      return ok(null);
    },
    async [RETRY_OPENING]() {
      await supervisor.open();
      startOver();
      return ok(null);
    },
    async [SHOW_PLACE](request) {
      const place = parse(z.enum(PLACES), request, 'That place');
      return place.ok ? showPlace(supervisor.folder, place.value) : place;
    },
  };
}
