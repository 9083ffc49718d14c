import { constants, gzipSync } from 'node:zlib';
import type { Header, Row } from './format.ts';
import { MAX_RATIO } from './limits.ts';

const BATCH_LENGTH = 4 * 1024 * 1024;

/** Text that repeats itself would be taken for filler on import. Huffman codes alone pack no further than 8 to 1. */
function gzip(text: string): Buffer {
  const bytes = Buffer.from(text);
  const packed = gzipSync(bytes);
  return packed.length * MAX_RATIO >= bytes.length ? packed : gzipSync(bytes, { strategy: constants.Z_HUFFMAN_ONLY });
}

/** Packs rows a batch at a time. Pieces of gzip laid end to end are one gzip file. */
export function pack(rows: Iterable<Header | Row>, batchLength = BATCH_LENGTH): Buffer[] {
  const pieces: Buffer[] = [];
  let batch = '';
  for (const row of rows) {
    if (batch.length >= batchLength) {
      pieces.push(gzip(batch));
      batch = '';
    }
    batch += `${JSON.stringify(row)}\n`;
  }
  return [...pieces, gzip(batch)];
}
