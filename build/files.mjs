// Plain calls only: on many versions of Node, `rmSync` and `cpSync` do nothing under a Windows path that is not ASCII.
import { copyFileSync, lstatSync, mkdirSync, readdirSync, rmdirSync, statSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

/** A file, a link or a whole folder. One that is not there is no fault. */
export function remove(path) {
  try {
    if (!lstatSync(path).isDirectory()) return unlinkSync(path);
    for (const name of readdirSync(path)) remove(join(path, name));
    rmdirSync(path);
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
  }
}

/** A file or a whole folder, following links. */
export function copy(from, to, isWanted = () => true) {
  if (!isWanted(from)) return;
  if (!statSync(from).isDirectory()) return copyFileSync(from, to);
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(from)) copy(join(from, name), join(to, name), isWanted);
}
