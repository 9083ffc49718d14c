import { pictureFormatOf, SIGNATURE_BYTES } from '../../../shared/picture-format.ts';
import { ok, type Result, refuse } from '../../../shared/result.ts';
import type { History, LoggedGesture } from '../../store/history.ts';
import { expectValid, json } from '../../store/rows.ts';
import { FORMAT } from '../../store/schema.ts';
import { DataError } from '../../store/trouble.ts';
import { CUT_SHORT, Fault, reasonFor, UNPACKS_TOO_FAR } from './fault.ts';
import { type Header, headerSchema, signatureSchema } from './format.ts';
import { MAX_ROW_BYTES, unpackLimit } from './limits.ts';
import { unpack } from './lines.ts';
import { rowsOf } from './rows.ts';
import { createSpool, type Spool } from './spool.ts';
import { isZip, unzip } from './zip.ts';

const MAX_HEADER_BYTES = 4_096;

/** It is some other kind of file, and not a damaged one of ours. */
class Foreign extends Fault {}

async function firstLineOf(file: Blob): Promise<string> {
  let start = Buffer.alloc(0);
  for await (const chunk of unpack(file)) {
    start = Buffer.concat([start, chunk.subarray(0, MAX_HEADER_BYTES)]);
    if (start.length >= MAX_HEADER_BYTES || start.toString().trimStart().includes('\n')) break;
  }
  return start.toString().trimStart().split('\n', 1).join('');
}

async function readHeader(file: Blob): Promise<Header> {
  if (file.size === 0) throw new Foreign('is empty');
  const line = await firstLineOf(file);
  const signature = json.pipe(signatureSchema).safeParse(line);
  if (!signature.success) {
    const isOurs = /"format":"seriphin"/.test(line.replace(/[\0\s]/g, ''));
    if (isOurs) throw new Fault('was changed by another program: it must be UTF-8, one row a line');
    const isPicture = pictureFormatOf(new Uint8Array(await file.slice(0, SIGNATURE_BYTES).arrayBuffer()));
    throw new Foreign(
      isPicture
        ? 'is a picture. To make a campaign of it, choose From a photo at Home'
        : 'is not a Seriphin campaign file',
    );
  }
  const { version } = signature.data;
  if (version <= FORMAT) return expectValid(json.pipe(headerSchema), line, 'Line 1');
  throw new DataError('newer', `version ${version}; this one reads up to ${FORMAT}`);
}

/** Refuses a foreign or newer file by its beginning alone. */
export async function inspectStart(name: string, start: Blob): Promise<Result<null>> {
  if (await isZip(start)) return ok(null);
  return readHeader(start).then(
    () => ok(null),
    (error: unknown) => refuse(reasonFor(name, error)),
  );
}

/** What was given, as campaign files, and the names of whatever else a zip holds. */
export async function contentsOf(given: Blob): Promise<{ files: Blob[]; others: string[] }> {
  if (!(await isZip(given))) return { files: [given], others: [] };
  const files: Blob[] = [];
  const others: string[] = [];
  for (const { name, file } of await unzip(given)) {
    try {
      await readHeader(file);
      files.push(file);
    } catch (error) {
      if (!(error instanceof Foreign)) throw error;
      others.push(name);
    }
  }
  if (files.length === 0) throw new Fault('is a zip with no Seriphin campaign file in it');
  return { files, others };
}

/** Unpacks without keeping or parsing, so that what is foreign, newer, cut or filler is refused at once. */
export async function inspect(files: Blob[], givenBytes: number): Promise<void> {
  let size = 0;
  for (const file of files) {
    await readHeader(file);
    let unbroken = 0;
    for await (const chunk of unpack(file)) {
      size += chunk.length;
      unbroken = chunk.includes('\n') ? 0 : unbroken + chunk.length;
      if (size > unpackLimit(givenBytes)) throw new Fault(UNPACKS_TOO_FAR);
      if (unbroken > MAX_ROW_BYTES) throw new Fault('has a line that is longer than any step or gesture');
    }
  }
}

/** Each campaign of a file that has passed `inspect`, one in memory at a time. What it throws is for `reasonFor`. */
export async function* historiesOf(file: Blob): AsyncGenerator<History> {
  let open: { history: History & { gestures: Spool<LoggedGesture> }; steps: number; gestures: number } | null = null;
  let campaigns = 0;
  let isEnded = false;
  for await (const { row, line } of rowsOf(file)) {
    if (row.row === 'campaign' && !open && !isEnded) {
      const { row: _, steps, gestures, ...head } = row;
      open = { history: { head, steps: [], gestures: createSpool<LoggedGesture>() }, steps, gestures };
    } else if (row.row === 'step' && open && open.steps-- > 0) open.history.steps.push(row);
    else if (row.row === 'gesture' && open && open.gestures-- > 0) open.history.gestures.push(row, line.bytes.length);
    else if (row.row === 'end' && !open && !isEnded && row.campaigns === campaigns) isEnded = true;
    else throw new Error(`Line ${line.number} is out of place: rows before it are missing or doubled`);

    if (!open || open.steps > 0 || open.gestures > 0) continue;
    yield open.history;
    campaigns++;
    open = null;
  }
  if (!isEnded) throw new Fault(CUT_SHORT);
}
