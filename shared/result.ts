import type { z } from 'zod';

/** A refusal is a value, and its reason is written for a player to read. */
export type Result<T> = { ok: true; value: T } | Refusal;
export type Refusal = { ok: false; reason: string };

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(reason: string): Refusal {
  return { ok: false, reason };
}

/** Parses data from outside. `what` is the singular subject of a refusal: "That command". */
export function parse<T>(schema: z.ZodType<T>, data: unknown, what: string): Result<T> {
  const parsed = schema.safeParse(data);
  if (parsed.success) return ok(parsed.data);
  const [issue] = parsed.error.issues;
  const where = issue?.path.length ? ` (${issue.path.join('.')})` : '';
  return refuse(`${what} is not valid${where}: ${issue?.message}`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
