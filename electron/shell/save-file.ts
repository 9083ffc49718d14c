import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import { z } from 'zod';
import { safeFileName } from '../../shared/export/file-name.ts';
import { ok, parse, type Result } from '../../shared/result.ts';
import { withEnding, writeFolder, writeWhole } from '../disk/write-whole.ts';

const fileSchema = z.object({ name: z.string().max(1_000), bytes: z.instanceof(Uint8Array) });
const folderSchema = z.object({ name: z.string().max(1_000), files: z.array(fileSchema).max(100) });

function memoryFile(): string {
  return join(app.getPath('userData'), 'last-save-folder');
}

async function startingFolder(): Promise<string> {
  const last = await readFile(memoryFile(), 'utf8').catch(() => '');
  return existsSync(last) ? last : app.getPath('documents');
}

/** Asks where a file should go and writes it there. Null means that the player cancelled. */
export async function saveFile(window: BrowserWindow, request: unknown): Promise<Result<string | null>> {
  const file = parse(fileSchema, request, 'That file');
  if (!file.ok) return file;
  const name = safeFileName(file.value.name);
  const kind = extname(name).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(await startingFolder(), name),
    filters: kind ? [{ name: kind.toUpperCase(), extensions: [kind] }] : [],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return ok(null);
  const saved = await writeWhole(withEnding(filePath, extname(name)), file.value.bytes);
  if (saved.ok) await writeWhole(memoryFile(), dirname(filePath));
  return saved;
}

/** Asks where a new folder should go and writes the files into it. Null means that the player cancelled. */
export async function saveFolder(window: BrowserWindow, request: unknown): Promise<Result<string | null>> {
  const folder = parse(folderSchema, request, 'That folder');
  if (!folder.ok) return folder;
  const name = safeFileName(folder.value.name);
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title: `Where should the folder “${name}” go?`,
    buttonLabel: 'Save here',
    defaultPath: await startingFolder(),
    properties: ['openDirectory', 'createDirectory'],
  });
  const [parent] = filePaths;
  if (canceled || !parent) return ok(null);
  const saved = await writeFolder(join(parent, name), folder.value.files);
  if (saved.ok) await writeWhole(memoryFile(), parent);
  return saved;
}
