import { z } from 'zod';
import { letteringSchema } from '../../../shared/mural/art.ts';
import { textSchema } from '../../../shared/mural/marks/text.ts';

export const writingSchema = z.object({
  at: z.object({ x: z.number(), y: z.number() }),
  former: textSchema.nullable(),
  lettering: letteringSchema.extend({ text: z.string() }),
  /** Chosen while the box was open, in place of those of `former`. */
  size: z.number().optional(),
  color: z.string().optional(),
});
/** The open text box. It is kept on this device until its words are on the mural. */
export type Writing = z.infer<typeof writingSchema>;
