import { create } from 'zustand';
import { fromBase64, toBase64 } from '../../../shared/base64.ts';
import { type Arrival, type Exported, MAX_FILE_BYTES, PART_BYTES, tooLarge } from '../../../shared/protocol/archive.ts';
import { ok, type Result, refuse } from '../../../shared/result.ts';
import { call, onNotice } from '../../connection/connection.ts';

/** What the file under way has come to, in words. */
export const useTransfer = create<{ doing: string | null }>(() => ({ doing: null }));

let queue: Promise<unknown> = Promise.resolve();

/** The host holds one file at a time for each window. */
function inTurn<T>(doing: string, work: () => Promise<T>): Promise<T> {
  const done = queue.then(async () => {
    useTransfer.setState({ doing: `${doing}…` });
    const stop = onNotice((notice) => {
      if (notice.type === 'files') useTransfer.setState({ doing: `${notice.doing} campaign ${notice.done}…` });
    });
    try {
      return await work();
    } finally {
      stop();
      useTransfer.setState({ doing: null });
    }
  });
  queue = done.catch(() => undefined);
  return done;
}

/** One campaign, or with null the whole archive. */
export function fetchCampaignFile(campaign: string | null): Promise<Result<Exported & { bytes: Uint8Array }>> {
  return inTurn('Packing', async () => {
    const exported = await call('files.export', { campaign });
    if (!exported.ok) return exported;
    const parts: Uint8Array<ArrayBuffer>[] = [];
    for (let isLast = false; !isLast; ) {
      const part = await call('files.download', {});
      if (!part.ok) return part;
      parts.push(fromBase64(part.value.bytes));
      isLast = part.value.isLast;
    }
    return ok({ ...exported.value, bytes: new Uint8Array(await new Blob(parts).arrayBuffer()) });
  });
}

export function sendCampaignFile(file: File, asCopy: boolean): Promise<Result<Arrival[]>> {
  const { name, size } = file;
  return inTurn('Reading', async () => {
    if (size > MAX_FILE_BYTES) return refuse(tooLarge(name));
    for (let part = 0; part === 0 || part * PART_BYTES < size; part++) {
      const piece = file.slice(part * PART_BYTES, (part + 1) * PART_BYTES);
      const bytes = await piece.arrayBuffer().catch(() => null);
      if (!bytes) return refuse(`${name} could not be read. It may be a folder, or have been moved.`);
      const sent = await call('files.upload', { name, part, bytes: toBase64(new Uint8Array(bytes)) });
      if (!sent.ok) return sent;
    }
    return call('files.import', { name, asCopy });
  });
}
