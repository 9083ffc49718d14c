import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Worked out without Electron, so that the app and the command line agree. */
export function dataFolder(env: NodeJS.ProcessEnv = process.env, platform: string = process.platform): string {
  if (env.SERIPHIN_HOME) return resolve(env.SERIPHIN_HOME);
  if (platform === 'win32') return join(env.APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Seriphin');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Seriphin');
  return join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'seriphin');
}
