// What Zod finds wrong, in words for a player.
import type { z } from 'zod';

/** How its own messages begin. Any other was written for the schema. */
const ZODS_OWN = /^(Too big|Too small|Invalid|Unrecognized)\b/;
/** Parts of a path that mean nothing to a player. */
const WRAPPERS = ['changes', 'patch', 'correction'];
const LONGEST_FIELD = 60;

export function valueAt(data: unknown, path: PropertyKey[]): unknown {
  return path.reduce((outer, key) => Object(outer)[key], data);
}

/** “Layer name” for `changes.0.layer.name`. */
function fieldOf(path: PropertyKey[]): string | null {
  const names = path.filter((key) => typeof key === 'string');
  const plain = names.filter((name, index) => index === names.length - 1 || !WRAPPERS.includes(name)).slice(-2);
  const words = plain.join(' ').replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words ? `“${words.charAt(0).toUpperCase()}${words.slice(1, LONGEST_FIELD)}”` : null;
}

function sizeWords(origin: string, limit: 'most' | 'least', size: number | bigint): string {
  const figure = size.toLocaleString('en');
  if (origin === 'number' || origin === 'int') return `${limit === 'most' ? 'can' : 'must'} be at ${limit} ${figure}`;
  if (limit === 'least' && size === 1) return 'cannot be left empty';
  return `takes at ${limit} ${figure} ${origin === 'string' ? 'characters' : 'items'}`;
}

/** Null for what no form can send. */
function formWords(issue: z.core.$ZodIssue, given: unknown): string | null {
  if (issue.code === 'invalid_type' && issue.expected === 'int') return 'must be a whole number';
  if (issue.code === 'invalid_type' && issue.expected === 'number') return 'must be a number';
  if (issue.code === 'too_big') return sizeWords(issue.origin, 'most', issue.maximum);
  if (issue.code === 'too_small') return sizeWords(issue.origin, 'least', issue.minimum);
  return given === undefined || given === null || given === '' ? 'is needed' : null;
}

/** A sentence without its full stop, and whether it says enough to someone who has just filled in a form. */
export function slipOf(issue: z.core.$ZodIssue, data: unknown): { words: string; standsAlone: boolean } {
  if (!ZODS_OWN.test(issue.message)) return { words: issue.message.replace(/\.$/, ''), standsAlone: true };
  const [field, words] = [fieldOf(issue.path), formWords(issue, valueAt(data, issue.path))];
  if (field && words) return { words: `${field} ${words}`, standsAlone: true };
  return { words: `${field ?? 'It'} ${words ?? 'is not of a kind that Seriphin knows'}`, standsAlone: false };
}
