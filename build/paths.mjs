import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '..');

/** Where the user typed the command: npm itself moves to the root before it runs a script. */
export const userFolder = process.env.INIT_CWD ?? process.cwd();

/** Outside the checkout, so that every clone shares one download. */
export function cacheFolder() {
  if (process.env.XDG_CACHE_HOME) return join(process.env.XDG_CACHE_HOME, 'seriphin');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'seriphin');
  if (process.platform === 'win32') return join(process.env.LOCALAPPDATA ?? homedir(), 'seriphin', 'cache');
  return join(homedir(), '.cache', 'seriphin');
}
