import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';
import { removeFile } from '../disk/files.ts';
import { troubled } from '../store/trouble.ts';

/** Only a write tells of a full disk, on which the single-instance lock fails as if Seriphin were open already. */
function tryWriting(profile: string): string {
  const probe = join(profile, `probe-${process.pid}`);
  mkdirSync(profile, { recursive: true, mode: 0o700 });
  try {
    writeFileSync(probe, Buffer.alloc(4096));
  } finally {
    removeFile(probe);
  }
  return profile;
}

/** The single-instance lock lies in Electron's profile, so each data folder may have a window of its own. */
export function keepProfileIn(data: string): void {
  try {
    app.setPath('userData', tryWriting(join(data, 'profile')));
  } catch (error) {
    try {
      // A passing one lets the window open, and say what is wrong with the data folder.
      app.setPath('userData', tryWriting(mkdtempSync(join(tmpdir(), 'seriphin-profile-'))));
    } catch {
      throw new Error(troubled(`${data} cannot be written to`, error).reason);
    }
  }
}
