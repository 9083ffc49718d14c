import { z } from 'zod';
import { newerIssue } from './result.ts';
import { valueAt } from './slips.ts';

type Path = PropertyKey[];

/** What a later Seriphin might call a kind, an op, an event or a material. Anything else in such a place is damage. */
const NAME = /^[a-z][\w:-]{0,59}$/i;
const LONGEST_KEY = 60;

function isRecord(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The path of the first thing in `data` that parsing left out. */
function droppedFrom(data: unknown, parsed: unknown, strays: readonly string[]): Path | null {
  if (data === parsed || data === undefined) return null;
  if (parsed === undefined || parsed === null) return [];
  if (!isRecord(data) || !isRecord(parsed)) return null;
  for (const key of Object.keys(data)) {
    const isKept = Object.hasOwn(parsed, key);
    if (!isKept && strays.includes(key)) continue;
    const within = droppedFrom(data[key], isKept ? parsed[key] : undefined, strays);
    if (within) return [key, ...within];
  }
  return null;
}

/** The last two names of a path say where it is well enough: "brush kind". */
function placeOf(path: Path): string {
  const names = path.map(String).filter((key) => !/^\d+$/.test(key));
  return names
    .slice(-2)
    .map((name) => name.slice(0, LONGEST_KEY))
    .join(' ');
}

/** Names the value that `issue` is about, if it is a well-formed choice or version that this Seriphin lacks. */
function unknownChoice(data: unknown, issue: z.core.$ZodIssue): string | null {
  const value = valueAt(data, issue.path);
  const isVersion = issue.path.at(-1) === 'version' && Number.isSafeInteger(value) && Number(value) > 1;
  const isChoice = issue.code === 'invalid_union' || issue.code === 'invalid_value';
  const isUnknown = isVersion || (isChoice && typeof value === 'string' && NAME.test(value));
  return isUnknown ? `${placeOf(issue.path)} ${JSON.stringify(value)}`.trim() : null;
}

/**
 * For data that is stored: it is read whole or not at all. A field, a choice or a version that `schema` does not know,
 * at any depth, is refused as needing a newer Seriphin, where Zod alone would strip it or call it invalid. The exceptions are
 * `strays`: fields that this Seriphin knows elsewhere, and which may be left out.
 */
export function whole<T>(schema: z.ZodType<T>, strays: readonly string[] = []): z.ZodType<T> {
  return z.unknown().transform((data, context) => {
    const parsed = schema.safeParse(data);
    if (parsed.success) {
      const dropped = droppedFrom(data, parsed.data, strays);
      if (!dropped) return parsed.data;
      context.addIssue(newerIssue(dropped.length > 0 ? `field "${placeOf(dropped)}"` : 'an unknown value'));
      return z.NEVER;
    }
    const { issues } = parsed.error;
    const choice = issues.map((issue) => unknownChoice(data, issue)).find(Boolean);
    for (const issue of choice ? [newerIssue(choice)] : issues) context.addIssue({ ...issue });
    return z.NEVER;
  });
}
