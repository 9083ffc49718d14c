import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Log } from '../../store/history.ts';

const BATCH_BYTES = 16 * 1024 * 1024;

export interface Spool<Row> extends Log<Row> {
  /** `bytes` is about its size as JSON. */
  push(row: Row, bytes: number): void;
}

/** A list of plain data that keeps all but its last batch packed, so that a log of any length fits in memory. */
export function createSpool<Row>(batchBytes = BATCH_BYTES): Spool<Row> {
  const packed: Buffer[] = [];
  let batch: Row[] = [];
  let size = 0;
  let length = 0;
  return {
    get length() {
      return length;
    },
    push(row, bytes) {
      if (size >= batchBytes) {
        packed.push(deflateRawSync(JSON.stringify(batch), { level: 1 }));
        batch = [];
        size = 0;
      }
      batch.push(row);
      size += bytes;
      length++;
    },
    *[Symbol.iterator]() {
      for (const bytes of packed) yield* JSON.parse(inflateRawSync(bytes).toString()) as Row[];
      yield* batch;
    },
  };
}
