import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

// Not import.meta.dirname: a Node that is too old for it must get far enough to be told so.
export const root = resolve(fileURLToPath(import.meta.url), '../..');

/** npm leaves the lock file out of what it packs. An installed copy comes bundled, and is never written to. */
export const isClone = existsSync(join(root, 'package-lock.json'));

/** Where the user typed the command: npm itself moves to the root before it runs a script. */
export const userFolder = (relative(root, process.cwd()) === '' && process.env.INIT_CWD) || process.cwd();

/** Outside the checkout, so that every clone shares one download. */
export function cacheFolder() {
  if (process.env.XDG_CACHE_HOME) return join(process.env.XDG_CACHE_HOME, 'seriphin');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'seriphin');
  if (process.platform === 'win32') return join(process.env.LOCALAPPDATA ?? homedir(), 'seriphin', 'cache');
  return join(homedir(), '.cache', 'seriphin');
}
