import { randomUUID } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { mkdir, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { safeFileName } from '../../shared/export/file-name.ts';
import type { NamedFile } from '../../shared/protocol/bridge.ts';
import { messageOf, ok, type Refusal, type Result, refuse } from '../../shared/result.ts';
import { codeOf, putInPlace, removeFile } from './files.ts';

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

const NEW_FILE = { flag: 'wx', flush: true };

function draftBeside(path: string): string {
  return join(dirname(path), `.seriphin-${randomUUID()}.part`);
}

async function abandon(drafts: string[], path: string, error: unknown): Promise<Refusal> {
  for (const draft of drafts) await rm(draft, { force: true, recursive: true }).catch(() => undefined);
  return refuse(`${path} could not be written: ${CAUSES[codeOf(error)] ?? messageOf(error)}.`);
}

export interface FileToWrite {
  path: string;
  content: Uint8Array | string;
}

/** Writes files that belong together. None takes its name until all are on the disk, so a full disk replaces none. */
export async function writeTogether(files: FileToWrite[]): Promise<Result<null>> {
  const moves: { path: string; draft: string; target: string }[] = [];
  let current = '';
  try {
    for (const { path, content } of files) {
      current = path;
      // A link keeps pointing at the file that it named.
      const target = await realpath(path).catch(() => path);
      const draft = draftBeside(target);
      moves.push({ path, draft, target });
      await writeFile(draft, content, NEW_FILE);
    }
    for (const { path, draft, target } of moves) {
      current = path;
      await rename(draft, target);
    }
    return ok(null);
  } catch (error) {
    return abandon(
      moves.map(({ draft }) => draft),
      current,
      error,
    );
  }
}

/** Writes a file whole or not at all: a failure leaves what was there before. */
export async function writeWhole(path: string, content: FileToWrite['content']): Promise<Result<string>> {
  const written = await writeTogether([{ path, content }]);
  return written.ok ? ok(path) : written;
}

/** For a small file that must be written as the app quits. It throws if it fails. */
export function writeWholeSync(path: string, content: string): void {
  const draft = `${path}.part`;
  try {
    writeFileSync(draft, content);
    putInPlace(draft, path);
  } finally {
    removeFile(draft);
  }
}

/** A name that is taken gets a number. */
function freePath(stem: string, ending = ''): string {
  let path = stem + ending;
  for (let count = 2; existsSync(path); count++) path = `${stem} ${count}${ending}`;
  return path;
}

/** Linux's save dialog adds no ending. Nor has it asked about replacing the file that has one, so that is left alone. */
export function withEnding(path: string, ending: string): string {
  const hasEnding = /^\.[a-z][a-z\d]{1,7}$/i.test(extname(path));
  return hasEnding || !ending ? path : freePath(path.replace(/\.$/, ''), ending);
}

/** Makes a new folder of files, whole or not at all. If the name is taken it gets a number, so nothing is replaced. */
export async function writeFolder(wanted: string, files: NamedFile[]): Promise<Result<string>> {
  const path = freePath(wanted);
  const draft = draftBeside(path);
  try {
    await mkdir(draft);
    for (const { name, bytes } of files) await writeFile(join(draft, safeFileName(name)), bytes, NEW_FILE);
    await rename(draft, path);
    return ok(path);
  } catch (error) {
    return abandon([draft], path, error);
  }
}
