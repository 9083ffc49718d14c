import { z } from 'zod';
import { MAX_BACKUP_BYTES, MAX_CAMPAIGN_BYTES } from '../../../shared/protocol/archive.ts';
import { headSchema, loggedGestureSchema, loggedStepSchema } from '../../store/history.ts';

export const LIMITS = { campaign: MAX_CAMPAIGN_BYTES, archive: MAX_BACKUP_BYTES };
export type Holds = keyof typeof LIMITS;

/** All that every version's first row has in common. */
export const signatureSchema = z.object({ format: z.literal('seriphin'), version: z.int().min(1) });

export const headerSchema = signatureSchema.extend({ holds: z.enum(['campaign', 'archive']), notice: z.string() });
export type Header = z.infer<typeof headerSchema>;

const count = z.int().min(0);

/** docs/campaign-files.md describes the rows. */
export const rowSchema = z.discriminatedUnion('row', [
  headSchema.extend({ row: z.literal('campaign'), steps: count, gestures: count }),
  loggedStepSchema.extend({ row: z.literal('step') }),
  loggedGestureSchema.extend({ row: z.literal('gesture') }),
  z.object({ row: z.literal('end'), campaigns: count }),
]);
export type Row = z.infer<typeof rowSchema>;
