import { z } from 'zod';

/** Which of its game's layouts a campaign is drawn in, for life. A set-up without one has the game's first. */
export const layoutIdSchema = z.object({
  name: z.string().regex(/^[a-z0-9-]{1,40}$/),
  version: z.int().min(1),
  /** What makes this campaign's mural unlike any other's. */
  seed: z.int().min(0).optional(),
});
export type LayoutId = z.infer<typeof layoutIdSchema>;
