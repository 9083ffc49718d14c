import { z } from 'zod';
import { boxAround, grow } from '../geometry.ts';
import { packedSchema, unpackSamples } from '../samples.ts';
import { common, type Kind, share, TOLERANCE } from './kind.ts';

export const MAX_RINGS = 2_000;

export const fillSchema = z.object({
  kind: z.literal('fill'),
  ...common,
  rings: z.array(packedSchema).min(1).max(MAX_RINGS),
  opacity: share,
});
export type Fill = z.infer<typeof fillSchema>;

export const fill: Kind<Fill> = {
  rings: ({ rings }) => rings.map(unpackSamples),
  coats: ({ rings, opacity }) => [{ rings: rings.map(unpackSamples), opacity }],
  bounds: ({ rings }) => grow(boxAround(rings.flatMap(unpackSamples)), TOLERANCE * 2),
  blocks: ({ opacity, layer }) => (opacity < 1 || layer === 'wash' ? 'nothing' : 'ink'),
};
