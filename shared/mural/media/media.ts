import { z } from 'zod';
import { BRUSH } from './brush.ts';
import type { Medium } from './medium.ts';
import { PEN } from './pen.ts';
import { WASH } from './wash.ts';

/** Everything that turns raw samples into ink. A retuned brush takes a new version. */
export const brushSchema = z.object({
  kind: z.enum(['pen', 'brush', 'wash']),
  version: z.literal(1),
  size: z.number().min(0.05).max(1_000),
  /** The stabiliser's reach along the stroke, in sheet units. */
  steady: z.number().min(0).max(1_000),
  /** The exponent of the pressure curve: under 1 is soft, over 1 firm. */
  curve: z.number().min(0.2).max(5),
  /** In place of the kind's usual one. */
  opacity: z.number().min(0).max(1).optional(),
});
export type Brush = z.infer<typeof brushSchema>;

const MEDIA: Record<Brush['kind'], Record<Brush['version'], Medium>> = {
  pen: { 1: PEN },
  brush: { 1: BRUSH },
  wash: { 1: WASH },
};

export function mediumOf({ kind, version }: Brush): Medium {
  return MEDIA[kind][version];
}
