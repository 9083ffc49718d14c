import { z } from 'zod';
import { headSchema, loggedGestureSchema, loggedStepSchema } from '../../store/history.ts';

/** All that every version's first row has in common. */
export const signatureSchema = z.object({ format: z.literal('seriphin'), version: z.int().min(1) });

export const headerSchema = signatureSchema.extend({ holds: z.enum(['campaign', 'archive']), notice: z.string() });
export type Header = z.infer<typeof headerSchema>;
export type Holds = Header['holds'];

const count = z.int().min(0);

export const gestureRowSchema = loggedGestureSchema.extend({ row: z.literal('gesture') });

/** docs/file-format.md describes the rows. */
export const rowSchema = z.discriminatedUnion('row', [
  headSchema.extend({ row: z.literal('campaign'), steps: count, gestures: count }),
  loggedStepSchema.extend({ row: z.literal('step') }),
  gestureRowSchema,
  z.object({ row: z.literal('end'), campaigns: count }),
]);
export type Row = z.infer<typeof rowSchema>;
