import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Writes the folder `test/frozen/KIND/NAME-N`, with the first N that is free, so nothing frozen is ever written over. */
export function addEdition(kind: string, name: string, files: Record<string, Uint8Array | string>) {
  const folderOf = (edition: number) => join('test', 'frozen', kind, `${name}-${edition}`);
  let edition = 1;
  while (existsSync(folderOf(edition))) edition++;
  mkdirSync(folderOf(edition), { recursive: true });
  for (const [file, bytes] of Object.entries(files)) writeFileSync(join(folderOf(edition), file), bytes);
  console.log(folderOf(edition));
}
