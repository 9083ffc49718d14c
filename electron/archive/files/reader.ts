import { MAX_BACKUP_BYTES, MAX_CAMPAIGN_BYTES, tooLarge } from '../../../shared/protocol/archive.ts';
import { messageOf, ok, type Result, refuse } from '../../../shared/result.ts';
import { whole } from '../../../shared/whole.ts';
import type { History } from '../../store/history.ts';
import { expectValid, json } from '../../store/rows.ts';
import { FORMAT } from '../../store/schema.ts';
import { DataError, kindOf } from '../../store/trouble.ts';
import { type Header, headerSchema, LIMITS, type Row, rowSchema, signatureSchema } from './format.ts';
import { type Line, linesOf, unpack } from './lines.ts';

const MAX_HEADER_BYTES = 4_096;
const CUT_SHORT = 'is cut short. Copy or download it again';

/** Its message follows the file's name: "is cut short". */
export class Fault extends Error {}
class Oversized extends Error {}

export function reasonFor(name: string, error: unknown): string {
  if (error instanceof Oversized) return tooLarge(name);
  if (error instanceof Fault) return `${name} ${error.message}.`;
  if (kindOf(error) === 'newer') {
    return `${name} was saved by a newer Seriphin (${messageOf(error)}). Update Seriphin to import it.`;
  }
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  if (code === 'Z_BUF_ERROR') return `${name} ${CUT_SHORT}.`;
  if (code.startsWith('Z_')) return `${name} is damaged, and cannot be unpacked: ${messageOf(error)}.`;
  if (error instanceof DOMException) return `${name} could not be read.`;
  return `${name} is damaged. ${messageOf(error)}.`;
}

async function firstLineOf(file: Blob): Promise<string> {
  let start = Buffer.alloc(0);
  for await (const chunk of unpack(file)) {
    start = Buffer.concat([start, chunk.subarray(0, MAX_HEADER_BYTES)]);
    if (start.length >= MAX_HEADER_BYTES || start.toString().trimStart().includes('\n')) break;
  }
  return start.toString().trimStart().split('\n', 1).join('');
}

async function readHeader(file: Blob): Promise<Header> {
  if (file.size === 0) throw new Fault('is empty');
  const line = await firstLineOf(file);
  const signature = json.pipe(signatureSchema).safeParse(line);
  if (!signature.success) {
    const isOurs = /"format":"seriphin"/.test(line.replace(/[\0\s]/g, ''));
    throw new Fault(
      isOurs ? 'was changed by another program: it must be UTF-8, one row a line' : 'is not a Seriphin campaign file',
    );
  }
  const { version } = signature.data;
  if (version <= FORMAT) return expectValid(json.pipe(headerSchema), line, 'Line 1');
  throw new DataError('newer', `version ${version}; this one reads up to ${FORMAT}`);
}

/** Refuses a foreign or newer file by its beginning alone. */
export function inspectStart(name: string, start: Blob): Promise<Result<null>> {
  return readHeader(start).then(
    () => ok(null),
    (error: unknown) => refuse(reasonFor(name, error)),
  );
}

/** Unpacks the file without keeping or parsing it, so that one that is foreign, newer, cut or too large is refused at once. */
export async function inspect(name: string, file: Blob): Promise<Result<null>> {
  try {
    const limit = LIMITS[(await readHeader(file)).holds];
    if (file.size > MAX_BACKUP_BYTES) throw new Oversized();
    let size = 0;
    let unbroken = 0;
    for await (const chunk of unpack(file)) {
      size += chunk.length;
      unbroken = chunk.includes('\n') ? 0 : unbroken + chunk.length;
      if (size > limit || unbroken > MAX_CAMPAIGN_BYTES) throw new Oversized();
    }
    return ok(null);
  } catch (error) {
    return refuse(reasonFor(name, error));
  }
}

const wholeRowSchema = whole(rowSchema);
const utf8 = new TextDecoder('utf-8', { fatal: true });

function jsonOf({ number, bytes }: Line): unknown {
  try {
    const text = utf8.decode(bytes);
    return text.trim() ? JSON.parse(text) : undefined;
  } catch {
    throw new Error(`Line ${number} is not whole JSON in UTF-8, so the file may be cut short`);
  }
}

async function* rowsOf(file: Blob): AsyncGenerator<{ row: Row; line: Line }> {
  let isPastHeader = false;
  for await (const lines of linesOf(file)) {
    for (const line of lines) {
      const data = jsonOf(line);
      if (data === undefined) continue;
      if (isPastHeader) yield { row: expectValid(wholeRowSchema, data, `Line ${line.number}`), line };
      isPastHeader = true;
    }
  }
}

/** Each campaign of a file that has passed `inspect`, one in memory at a time. What it throws is for `reasonFor`. */
export async function* historiesOf(file: Blob): AsyncGenerator<History> {
  let open: { history: History; steps: number; gestures: number; size: number } | null = null;
  let campaigns = 0;
  let isEnded = false;
  for await (const { row, line } of rowsOf(file)) {
    if (row.row === 'campaign' && !open && !isEnded) {
      const { row: _, steps, gestures, ...head } = row;
      open = { history: { head, steps: [], gestures: [] }, steps, gestures, size: 0 };
    } else if (row.row === 'step' && open && open.steps-- > 0) open.history.steps.push(row);
    else if (row.row === 'gesture' && open && open.gestures-- > 0) open.history.gestures.push(row);
    else if (row.row === 'end' && !open && !isEnded && row.campaigns === campaigns) isEnded = true;
    else throw new Error(`Line ${line.number} is out of place: rows before it are missing or doubled`);

    if (!open) continue;
    open.size += line.bytes.length;
    if (open.size > MAX_CAMPAIGN_BYTES) throw new Oversized();
    if (open.steps > 0 || open.gestures > 0) continue;
    yield open.history;
    campaigns++;
    open = null;
  }
  if (!isEnded) throw new Fault(CUT_SHORT);
}
