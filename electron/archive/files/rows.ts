import { z } from 'zod';
import { lazy } from '../../../shared/lazy.ts';
import { whole } from '../../../shared/whole.ts';
import { expectValid } from '../../store/rows.ts';
import { gestureRowSchema, type Row, rowSchema } from './format.ts';
import { type Line, linesOf } from './lines.ts';

const MAX_BLANK_LINES = 100;
/** Only a gesture has more values than this. */
const MANY_VALUES = 20_000;
/** No list or record of ours is shorter, on average. */
const LEAST_LIST_BYTES = 12;

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

const wholeRowSchema = lazy(() => whole(z.compile(rowSchema)));
const quickGestureSchema = lazy(() => z.compile(gestureRowSchema));
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Counts what JSON holds without building it. Records count as lists. */
function census(bytes: Buffer): { values: number; lists: number } {
  let values = 1;
  let lists = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === COMMA) values++;
    else if (byte === BRACKET || byte === BRACE) lists++;
    else if (byte === QUOTE)
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
  }
  return { values, lists };
}

/** Undefined for a blank line. Zod describes every fault that it finds, so it is never shown a crowd of them. */
function dataOf({ number, bytes }: Line): unknown {
  const { values, lists } = bytes.length > MANY_VALUES ? census(bytes) : { values: 0, lists: 0 };
  if (lists > MANY_VALUES && lists * LEAST_LIST_BYTES > bytes.length) {
    throw new Error(`Line ${number} is filler: ${lists.toLocaleString('en')} lists with next to nothing in them`);
  }
  let data: unknown;
  try {
    const text = utf8.decode(bytes);
    data = text.trim() ? JSON.parse(text) : undefined;
  } catch {
    throw new Error(`Line ${number} is not whole JSON in UTF-8, so the file may be cut short`);
  }
  if (values <= MANY_VALUES || z.validate(quickGestureSchema(), data)) return data;
  throw new Error(`Line ${number} holds ${values.toLocaleString('en')} values that make no gesture`);
}

/** The rows that follow the header. */
export async function* rowsOf(file: Blob): AsyncGenerator<{ row: Row; line: Line }> {
  let isPastHeader = false;
  let lastFilled = 0;
  for await (const line of linesOf(file)) {
    const data = dataOf(line);
    if (data !== undefined) {
      if (isPastHeader) yield { row: expectValid(wholeRowSchema(), data, `Line ${line.number}`), line };
      isPastHeader = true;
      lastFilled = line.number;
    } else if (line.number - lastFilled > MAX_BLANK_LINES) {
      throw new Error(`Over ${MAX_BLANK_LINES} blank lines follow line ${lastFilled}`);
    }
  }
}
