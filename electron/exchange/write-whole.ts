import { randomUUID } from 'node:crypto';
import { realpath, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf, ok, type Result, refuse } from '../../shared/result.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'a folder has that name',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'the name is too long',
};

function causeOf(error: unknown): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return CAUSES[code] ?? messageOf(error);
}

/** Writes a file whole or not at all: a failure leaves what was there before. */
export async function writeWhole(path: string, content: Uint8Array | string): Promise<Result<string>> {
  // A link keeps pointing at the file that it named.
  const target = await realpath(path).catch(() => path);
  const draft = join(dirname(target), `.seriphin-${randomUUID()}.part`);
  try {
    await writeFile(draft, content, { flag: 'wx', flush: true });
    await rename(draft, target);
    return ok(path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    return refuse(`${path} could not be written: ${causeOf(error)}.`);
  }
}
