import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';
import { troubled } from '../store/trouble.ts';

/** Only a write tells of a full disk, on which the single-instance lock fails as if Seriphin were open already. */
function tryWriting(profile: string): string {
  const probe = join(profile, `probe-${process.pid}`);
  mkdirSync(profile, { recursive: true, mode: 0o700 });
  try {
    writeFileSync(probe, Buffer.alloc(4096));
  } finally {
    rmSync(probe, { force: true });
  }
  return profile;
}

/** Lets the window open, and say what is wrong with the data folder. */
function passingProfile(): string {
  const profile = tryWriting(mkdtempSync(join(tmpdir(), 'seriphin-profile-')));
  app.on('quit', () => rmSync(profile, { recursive: true, force: true, maxRetries: 3 }));
  return profile;
}

/** The single-instance lock lies in Electron's profile, so each data folder may have a window of its own. */
export function keepProfileIn(data: string): void {
  try {
    app.setPath('userData', tryWriting(join(data, 'profile')));
  } catch (error) {
    try {
      app.setPath('userData', passingProfile());
    } catch {
      throw new Error(troubled(`${data} cannot be written to`, error).reason);
    }
  }
}
