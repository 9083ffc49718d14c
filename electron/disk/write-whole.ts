import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { safeFileName } from '../../shared/export/file-name.ts';
import type { NamedFile } from '../../shared/protocol/bridge.ts';
import { messageOf, ok, type Refusal, type Result, refuse } from '../../shared/result.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'a folder has that name',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only. Save it on another',
  ENOSPC: 'the disk is full. Free some space, or save it on another',
  ENAMETOOLONG: 'the name is too long',
};

function causeOf(error: unknown): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return CAUSES[code] ?? messageOf(error);
}

const NEW_FILE = { flag: 'wx', flush: true };

function draftBeside(path: string): string {
  return join(dirname(path), `.seriphin-${randomUUID()}.part`);
}

async function abandon(draft: string, path: string, error: unknown): Promise<Refusal> {
  await rm(draft, { force: true, recursive: true }).catch(() => undefined);
  return refuse(`${path} could not be written: ${causeOf(error)}.`);
}

/** Writes a file whole or not at all: a failure leaves what was there before. */
export async function writeWhole(path: string, content: Uint8Array | string): Promise<Result<string>> {
  // A link keeps pointing at the file that it named.
  const target = await realpath(path).catch(() => path);
  const draft = draftBeside(target);
  try {
    await writeFile(draft, content, NEW_FILE);
    await rename(draft, target);
    return ok(path);
  } catch (error) {
    return abandon(draft, path, error);
  }
}

/** Makes a new folder of files, whole or not at all. If the name is taken it gets a number, so nothing is replaced. */
export async function writeFolder(wanted: string, files: NamedFile[]): Promise<Result<string>> {
  let path = wanted;
  for (let count = 2; existsSync(path); count++) path = `${wanted} ${count}`;
  const draft = draftBeside(path);
  try {
    await mkdir(draft);
    for (const { name, bytes } of files) await writeFile(join(draft, safeFileName(name)), bytes, NEW_FILE);
    await rename(draft, path);
    return ok(path);
  } catch (error) {
    return abandon(draft, path, error);
  }
}
