import { z } from 'zod';
import { idSchema } from '../../id.ts';
import { motifSchema } from '../patterns/motif-id.ts';
import { BRUSH } from './brush.ts';
import { CHARCOAL } from './charcoal.ts';
import { DRY_BRUSH } from './dry-brush.ts';
import { INK } from './ink.ts';
import type { Medium } from './medium.ts';
import { PATTERN } from './pattern.ts';
import { PEN } from './pen.ts';
import { WASH } from './wash.ts';
import { WET_WASH } from './wet-wash.ts';

/** Everything that turns raw samples into ink. A retuned brush takes a new version. */
export const brushSchema = z.object({
  kind: z.enum(['pen', 'brush', 'wash', 'ink', 'charcoal', 'dry-brush', 'pattern']),
  /** From 2, paint stops at the edge of the ground. */
  version: z.literal([1, 2]),
  size: z.number().min(0.05).max(1_000),
  /** The stabiliser's reach along the stroke, in sheet units. */
  steady: z.number().min(0).max(1_000),
  /** The exponent of the pressure curve: under 1 is soft, over 1 firm. */
  curve: z.number().min(0.2).max(5),
  /** In place of the kind's usual one. */
  opacity: z.number().min(0).max(1).optional(),
  /** What a pattern repeats: one of our motifs, or a piece of the campaign's art. */
  motif: motifSchema.optional(),
  art: idSchema.optional(),
});
export type Brush = z.infer<typeof brushSchema>;

/** By kind and version. A kind that came later has no earlier look, so it has its first at every version up to that. */
const MEDIA: Record<Brush['kind'], Record<Brush['version'], Medium>> = {
  pen: { 1: PEN, 2: PEN },
  brush: { 1: BRUSH, 2: BRUSH },
  wash: { 1: WASH, 2: WET_WASH },
  ink: { 1: INK, 2: INK },
  charcoal: { 1: CHARCOAL, 2: CHARCOAL },
  'dry-brush': { 1: DRY_BRUSH, 2: DRY_BRUSH },
  pattern: { 1: PATTERN, 2: PATTERN },
};

export function mediumOf({ kind, version }: Brush): Medium {
  return MEDIA[kind][version];
}
