import { z } from 'zod';
import { idSchema } from '../../id.ts';
import { common, type Kind } from './kind.ts';
import { stamp } from './stamp.ts';

/** A photo or scan. Its art has a `photo` and no shapes. */
export const pictureSchema = z.object({ kind: z.literal('picture'), ...common, art: idSchema });
export type Picture = z.infer<typeof pictureSchema>;

export const picture: Kind<Picture> = { ...stamp, blocks: () => 'nothing' };
