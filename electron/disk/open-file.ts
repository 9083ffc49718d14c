import { constants, openAsBlob } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { messageOf, ok, type Result, refuse } from '../../shared/result.ts';
import { codeOf } from './files.ts';

export async function openFile(path: string): Promise<Result<Blob>> {
  try {
    const found = await stat(path);
    if (!found.isFile()) return refuse(`${path} is ${found.isDirectory() ? 'a folder' : 'not an ordinary file'}.`);
    await access(path, constants.R_OK);
    return ok(await openAsBlob(path));
  } catch (error) {
    const isMissing = codeOf(error) === 'ENOENT';
    return refuse(isMissing ? `There is no file at ${path}.` : `${path} could not be read: ${messageOf(error)}.`);
  }
}
