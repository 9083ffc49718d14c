import { z } from 'zod';
import { messageOf, ok, parse, type Result, refuse } from '../../shared/result.ts';
import { whole } from '../../shared/whole.ts';
import type { Work } from '../../shared/work.ts';
import { log } from './log.ts';
import { FORMAT } from './schema.ts';
import type { Store } from './store.ts';
import { DataError, kindOf, troubled } from './trouble.ts';

/** A column of JSON text. */
export const json = z.string().transform((text, context): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue('Expected JSON');
    return z.NEVER;
  }
});

/** A column of JSON text that may be saved again, and so must lose nothing. */
export function wholeJson<T>(schema: z.ZodType<T>): z.ZodType<T> {
  return json.pipe(whole(schema));
}

/** Parses what was read, and throws if it is damaged or newer. Call it within `readCampaign`. */
export function expectValid<T>(schema: z.ZodType<T>, data: unknown, what: string): T {
  const parsed = parse(schema, data, what);
  if (!parsed.ok) throw parsed.newer ? new DataError('newer', parsed.newer) : new Error(parsed.reason);
  return parsed.value;
}

const REMEDY = 'To get it back, import its campaign file or restore a backup.';

const headSchema = z.object({ title: z.string(), format: z.int() });

/** Reads from one moment of the database, and turns whatever is wrong with the campaign into a refusal. */
export function readCampaign<T>(store: Store, id: string, read: () => T): Result<T> {
  let name = `The campaign ${id}`;
  try {
    return store.db.transaction((): Result<T> => {
      const row = store
        .sql(
          `SELECT title, max(format, ifnull((SELECT max(format) FROM steps WHERE campaign = id), 0)) AS format
           FROM campaigns WHERE id = ?`,
        )
        .get(id);
      if (!row) return refuse(`There is no campaign with the id "${id}".`);
      const { title, format } = expectValid(headSchema, row, 'Its record');
      name = `"${title}"`;
      if (format > FORMAT) throw new DataError('newer', `format ${format}; this one reads up to ${FORMAT}`);
      return ok(read());
    })();
  } catch (error) {
    log(`The campaign ${id} could not be read:`, error);
    if (kindOf(error) === 'newer') {
      return refuse(`${name} was saved by a newer Seriphin (${messageOf(error)}). Update Seriphin to open it.`);
    }
    if (kindOf(error) !== 'other') return refuse(troubled(`${name} could not be read`, error).reason);
    return refuse(`${name} is damaged, and was left as it is. ${messageOf(error)}. ${REMEDY}`);
  }
}

/** As `readCampaign`, but each stretch between two pauses reads from a moment of its own. */
export function* readingCampaign<T>(store: Store, id: string, read: Work<T>): Work<Result<T>> {
  for (;;) {
    const step = readCampaign(store, id, () => read.next());
    if (!step.ok) return step;
    if (step.value.done) return ok(step.value.value);
    yield;
  }
}
