import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';

const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);
const NEWLINE = 0x0a;
const CHUNK_BYTES = 1024 * 1024;

/** A file's text, a piece at a time. A file that someone has unpacked to look inside is read as it is. */
export async function* unpack(file: Blob): AsyncGenerator<Buffer> {
  const isPacked = GZIP_MAGIC.equals(new Uint8Array(await file.slice(0, GZIP_MAGIC.length).arrayBuffer()));
  const bytes = Readable.from(piecesOf(file), { objectMode: false });
  // A failure reaches whoever reads the last stream.
  yield* isPacked ? pipeline(bytes, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined) : bytes;
}

async function* piecesOf(file: Blob): AsyncGenerator<Buffer> {
  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    yield Buffer.from(await file.slice(start, start + CHUNK_BYTES).arrayBuffer());
  }
}

export interface Line {
  /** From 1. */
  number: number;
  bytes: Buffer;
}

export async function* linesOf(file: Blob): AsyncGenerator<Line> {
  let number = 1;
  let begun: Buffer[] = [];
  for await (const chunk of unpack(file)) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      const rest = chunk.subarray(start, end);
      yield { number: number++, bytes: begun.length > 0 ? Buffer.concat([...begun, rest]) : rest };
      begun = [];
      start = end + 1;
    }
    if (start < chunk.length) begun.push(chunk.subarray(start));
  }
  if (begun.length > 0) yield { number, bytes: Buffer.concat(begun) };
}
