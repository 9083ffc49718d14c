// Campaign files, carried to and from the host as the page carries them.
import { PART_BYTES } from '../../shared/protocol/archive.ts';
import { ok, refuse } from '../../shared/result.ts';
import type { App } from '../e2e/harness/app.ts';

/** With null, the whole archive. */
export async function download(app: App, campaign: string | null) {
  await app.call('files.export', { campaign });
  const parts = [];
  do parts.push(await app.call('files.download'));
  while (!parts.at(-1).isLast);
  return Buffer.concat(parts.map(({ bytes }) => Buffer.from(bytes, 'base64')));
}

/** Imports it as a copy. */
export async function upload(app: App, file: Buffer) {
  const name = 'bench.seriphin';
  try {
    for (let part = 0; part * PART_BYTES < file.length; part++) {
      const bytes = file.toString('base64', part * PART_BYTES, (part + 1) * PART_BYTES);
      await app.call('files.upload', { name, part, bytes });
    }
    return ok(await app.call('files.import', { name, asCopy: true }));
  } catch (error) {
    return refuse(error.message);
  }
}
