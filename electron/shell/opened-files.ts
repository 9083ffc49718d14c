import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';
import { CAMPAIGN_FILE_ENDING } from '../../shared/protocol/archive.ts';
import type { OpenedFile } from '../../shared/protocol/menu-actions.ts';
import { messageOf, ok, type Result, refuse } from '../../shared/result.ts';
import { openFile } from '../disk/open-file.ts';

/** An opened file crosses to the page in one message. */
const MOST_MEGABYTES = 256;

/** A Linux file manager may give an address in place of a path. */
function pathOf(argument: string, folder: string): string {
  try {
    return fileURLToPath(argument);
  } catch {
    return resolve(folder, argument);
  }
}

/** A campaign file that is missing is reported. A script is what Electron was told to run. */
function isToOpen(path: string): boolean {
  if (path.toLowerCase().endsWith(CAMPAIGN_FILE_ENDING)) return true;
  try {
    return !/\.([cm]?js|asar)$/.test(path) && statSync(path).isFile();
  } catch {
    return false;
  }
}

function filesIn(args: string[], folder: string): string[] {
  return args
    .filter((word) => !word.startsWith('-'))
    .map((word) => pathOf(word, folder))
    .filter(isToOpen);
}

const waiting = filesIn(process.argv.slice(1), process.cwd());
let receive = (path: string): void => void waiting.push(path);

// macOS sends a double click's file before the app is ready, so these listen from the first moment.
app.on('open-file', (event, path) => {
  event.preventDefault();
  receive(path);
});
// Not through the lock's additional data: on Linux, a name outside Latin-1 there gets the first instance killed.
app.on('second-instance', (_event, args, folder) => {
  for (const path of filesIn(args.slice(1), folder)) receive(path);
});

/** Gives `open` each file that the system has asked Seriphin to open, and each that it asks from now on. */
export function onOpenedFile(open: (path: string) => void): void {
  receive = open;
  for (const path of waiting.splice(0)) open(path);
}

export async function readOpenedFile(path: string): Promise<Result<OpenedFile>> {
  const name = basename(path);
  const file = await openFile(path);
  if (!file.ok) return file;
  if (file.value.size > MOST_MEGABYTES * 2 ** 20) {
    return refuse(`${name} is over ${MOST_MEGABYTES} MB, too large to open this way. Use Import on Home.`);
  }
  try {
    return ok({ name, bytes: await file.value.bytes() });
  } catch (error) {
    return refuse(`${name} could not be read: ${messageOf(error)}.`);
  }
}
