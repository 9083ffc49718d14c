// Plain calls only: on some versions of Node, `rmSync` and `cpSync` do nothing under a Windows path that is not ASCII.

import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  rmdirSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** One that is not there is no fault. */
export function removeFile(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
  }
}

/** It holds files, and no folders. */
export function removeFolder(path: string): void {
  if (!existsSync(path)) return;
  for (const name of readdirSync(path)) removeFile(join(path, name));
  rmdirSync(path);
}

export function flush(path: string): void {
  const isFolder = statSync(path).isDirectory();
  // Windows flushes no folder, and only a file that is open to write.
  if (isFolder && process.platform === 'win32') return;
  const handle = openSync(path, isFolder ? 'r' : 'r+');
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

/** Gives a finished file or folder its name in one move, which outlasts a power cut. */
export function putInPlace(draft: string, path: string): void {
  flush(draft);
  renameSync(draft, path);
  flush(dirname(path));
}
