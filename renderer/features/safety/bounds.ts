import { type Bounds, MAX_BOUNDS } from '../../../shared/protocol/guests.ts';
import { ok, type Result, refuse } from '../../../shared/result.ts';

export type Kind = keyof Bounds;
/** As they are typed, one to a row. */
export type Draft = Record<Kind, string>;

export const KINDS: { kind: Kind; name: string; meaning: string }[] = [
  { kind: 'lines', name: 'Lines', meaning: 'never in the story' },
  { kind: 'veils', name: 'Veils', meaning: 'only off stage' },
];
export const NO_BOUNDS: Bounds = { lines: [], veils: [] };

export function draftOf({ lines, veils }: Bounds): Draft {
  return { lines: lines.join('\n'), veils: veils.join('\n') };
}

/** Applies what was typed over `began` to `now`, so that what someone else added meanwhile is kept. */
export function amend(draft: Draft, began: Bounds = NO_BOUNDS, now: Bounds = began): Result<Bounds> {
  const bounds = { ...now };
  for (const { kind } of KINDS) {
    const typed = draft[kind].split('\n').map((row) => row.trim());
    const kept = now[kind].filter((entry) => typed.includes(entry) || !began[kind].includes(entry));
    const added = typed.filter((entry) => entry && !began[kind].includes(entry));
    const long = added.find((entry) => entry.length > MAX_BOUNDS.length);
    if (long)
      return refuse(`“${long.slice(0, 24)}…” is over ${MAX_BOUNDS.length} characters. Put each on a row of its own.`);
    bounds[kind] = [...new Set([...kept, ...added])];
    if (bounds[kind].length > MAX_BOUNDS.count) return refuse(`There is room for ${MAX_BOUNDS.count} ${kind}.`);
  }
  return ok(bounds);
}
