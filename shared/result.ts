import type { z } from 'zod';

/** A refusal is a value, and its reason is written for a player to read. */
export type Result<T> = { ok: true; value: T } | Refusal;
/** `newer` names what the data has that only a later Seriphin knows. Such data is not damaged. */
export type Refusal = { ok: false; reason: string; newer?: string };

const LONGEST_ISSUE = 120;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(reason: string): Refusal {
  return { ok: false, reason };
}

/** For a schema's refinement that meets something which only a later Seriphin knows. */
export function newerIssue(what: string): z.core.$ZodSuperRefineIssue {
  return { code: 'custom', message: what, params: { newer: true } };
}

/** Parses data from outside. `what` is the singular subject of a refusal: "That command". */
export function parse<T>(schema: z.ZodType<T>, data: unknown, what: string): Result<T> {
  const parsed = schema.safeParse(data);
  if (parsed.success) return ok(parsed.data);
  const [issue] = parsed.error.issues;
  if (issue?.code === 'custom' && issue.params?.newer) {
    return { ...refuse(`${what} needs a newer Seriphin (${issue.message}).`), newer: issue.message };
  }
  const where = issue?.path.length ? ` (${issue.path.join('.')})` : '';
  // Zod lists every value that would do, and a game has dozens of commands.
  const isLongList = issue && issue.message.length > LONGEST_ISSUE && issue.message.includes('|');
  return refuse(`${what} is not valid${where}: ${isLongList ? 'Seriphin knows no such value' : issue?.message}`);
}

const UNWORDED = '(unworded)';

/** Parses what a person filled in. Where the schema has its own sentence for the slip, that is all that is said. */
export function parseInput<T>(schema: z.ZodType<T>, data: unknown, what: string): Result<T> {
  // A schema's own message outranks this one.
  const parsed = schema.safeParse(data, { error: () => UNWORDED });
  if (parsed.success) return ok(parsed.data);
  const [issue] = parsed.error.issues;
  const isWorded = issue && issue.message !== UNWORDED && !(issue.code === 'custom' && issue.params?.newer);
  return isWorded ? refuse(issue.message.replace(/\.?$/, '.')) : parse(schema, data, what);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
