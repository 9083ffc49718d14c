import { z } from 'zod';
import { idSchema } from '../../id.ts';
import { letteringSchema } from '../art.ts';
import { common, type Kind } from './kind.ts';
import { grained, stamp } from './stamp.ts';

export const textSchema = z.object({
  kind: z.literal('text'),
  ...common,
  art: idSchema,
  lettering: letteringSchema,
  grained,
});
export type Text = z.infer<typeof textSchema>;

export const text: Kind<Text> = { ...stamp, blocks: () => 'box', text: ({ lettering }) => lettering.text };
