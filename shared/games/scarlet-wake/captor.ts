import { z } from 'zod';
import { dieSchema } from './dice.ts';

/** Someone who may oppose an escape, as they were when they caused the Bind. */
export const captorSchema = z.object({ name: z.string(), pool: z.array(dieSchema) });
export type Captor = z.infer<typeof captorSchema>;
