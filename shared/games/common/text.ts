import { z } from 'zod';

/** In characters, in every game. */
export const COMMON_TEXT_LIMITS = { player: 24, name: 40, narration: 2_000 } as const;

/** One line of text, which may be empty. */
export function line(what: string, most: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .max(most, `${what} is at most ${most} characters`);
}

/** One line of text that the rules need. */
export function required(what: string, most: number): z.ZodString {
  return line(what, most).min(1, `${what} is needed`);
}

export const playerName = required('A player’s name', COMMON_TEXT_LIMITS.player);
export const prose = z
  .string()
  .trim()
  .max(COMMON_TEXT_LIMITS.narration, `Narration is at most ${COMMON_TEXT_LIMITS.narration} characters`);
export const narration = prose.default('');

export function isSameName(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}
