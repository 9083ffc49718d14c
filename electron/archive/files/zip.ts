import { type UnzipFileInfo, unzipSync } from 'fflate';
import { Fault, UNPACKS_TOO_FAR } from './fault.ts';
import { unpackLimit } from './limits.ts';

/** Folders, and what macOS and Windows add to a zip unasked. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/;
const MAX_ENTRIES = 1_000;

export async function isZip(file: Blob): Promise<boolean> {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(await file.slice(0, 4).text());
}

export async function unzip(zip: Blob): Promise<{ name: string; file: Blob }[]> {
  const bytes = new Uint8Array(await zip.arrayBuffer());
  let [entries, unpacked] = [0, 0];
  function filter({ name, originalSize }: UnzipFileInfo): boolean {
    unpacked += originalSize;
    if (unpacked > unpackLimit(zip.size)) throw new Fault(UNPACKS_TOO_FAR);
    if (++entries > MAX_ENTRIES)
      throw new Fault(`is a zip of over ${MAX_ENTRIES} files. Unpack it, and import the campaign files`);
    return !CLUTTER.test(name);
  }
  try {
    return Object.entries(unzipSync(bytes, { filter })).map(([name, content]) => ({ name, file: new Blob([content]) }));
  } catch (error) {
    if (error instanceof Fault) throw error;
    throw new Fault('is a zip that is cut short, damaged or locked. Unpack it yourself, and import what it holds');
  }
}
