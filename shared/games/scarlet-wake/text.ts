import type { z } from 'zod';
import { COMMON_TEXT_LIMITS, line, required } from '../common/text.ts';

/** In characters. */
export const TEXT_LIMITS = { ...COMMON_TEXT_LIMITS, description: 80, about: 200, location: 80 } as const;

/** The name of a PC, a Boss or a Sub-Boss. */
export const characterName: z.ZodString = required('A name', TEXT_LIMITS.name).regex(
  /\S \S/,
  'A name needs at least two words',
);
export const description: z.ZodString = line('A description', TEXT_LIMITS.description);
export const about: z.ZodString = line('A description', TEXT_LIMITS.about);
export const location: z.ZodString = line('A location', TEXT_LIMITS.location);
