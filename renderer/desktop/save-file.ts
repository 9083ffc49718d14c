import { zipSync } from 'fflate';
import { safeFileName } from '../../shared/export/file-name.ts';
import type { NamedFile } from '../../shared/protocol/bridge.ts';
import type { Result } from '../../shared/result.ts';
import { toast } from '../ui/toasts.tsx';

/** Long enough for a browser to have begun reading the file. */
const DOWNLOAD_MS = 60_000;

function download({ name, bytes }: NamedFile): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes.slice()]));
  link.download = safeFileName(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

function announce(saved: Result<string | null>): void {
  if (!saved.ok) toast(saved.reason);
  else if (saved.value) toast(`Saved ${saved.value}`);
}

/** Asks where to save, and says how it went. A browser downloads the file. `name` may hold any text. */
export async function saveFile(name: string, bytes: Uint8Array): Promise<void> {
  if (window.seriphin) announce(await window.seriphin.saveFile(name, bytes));
  else download({ name, bytes });
}

/** The same for a new folder of files. A browser downloads it as one zip, since it drops downloads that come in a rush. */
export async function saveFolder(name: string, files: NamedFile[]): Promise<void> {
  if (window.seriphin) return announce(await window.seriphin.saveFolder(name, files));
  const entries = Object.fromEntries(files.map((file) => [safeFileName(file.name), file.bytes]));
  // Images are compressed already.
  download({ name: `${name}.zip`, bytes: zipSync(entries, { level: 0 }) });
}
