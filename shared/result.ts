import type { z } from 'zod';
import { slipOf } from './slips.ts';

/** A refusal is a value, and its reason is written for a player to read. */
export type Result<T> = { ok: true; value: T } | Refusal;
/** `newer` names what the data has that only a later Seriphin knows. Such data is not damaged. */
export type Refusal = { ok: false; reason: string; newer?: string };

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

function refusalOf([issue]: z.core.$ZodIssue[], data: unknown, what: string, isInput: boolean): Refusal {
  if (issue?.code === 'custom' && issue.params?.newer) {
    return { ...refuse(`${what} needs a newer Seriphin (${issue.message}).`), newer: issue.message };
  }
  const { words, standsAlone } = issue ? slipOf(issue, data) : { words: 'It was not understood', standsAlone: false };
  return refuse(isInput && standsAlone ? `${words}.` : `${what} is not valid: ${words}`);
}

/** Parses data from outside. `what` is the singular subject of a refusal: "That command". */
export function parse<T>(schema: z.ZodType<T>, data: unknown, what: string): Result<T> {
  const parsed = schema.safeParse(data);
  return parsed.success ? ok(parsed.data) : refusalOf(parsed.error.issues, data, what, false);
}

/** Parses what a person filled in. A slip that can be made in a form gets one sentence, and no more is said. */
export function parseInput<T>(schema: z.ZodType<T>, data: unknown, what: string): Result<T> {
  const parsed = schema.safeParse(data);
  return parsed.success ? ok(parsed.data) : refusalOf(parsed.error.issues, data, what, true);
}

export function messageOf(error: unknown): string {
  // Zod's own message is its issues as JSON, paths and all.
  if (error instanceof Error && error.name === 'ZodError') return 'some data is not in the form that Seriphin expects';
  return error instanceof Error ? error.message : String(error);
}
