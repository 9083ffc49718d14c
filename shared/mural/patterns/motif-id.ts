import { z } from 'zod';

export const motifSchema = z.enum([
  'waves',
  'reeds',
  'trees',
  'flames',
  'smoke',
  'hills',
  'mountains',
  'wall',
  'rope',
  'border',
  'croen',
  'iho',
]);
export type MotifId = z.infer<typeof motifSchema>;
