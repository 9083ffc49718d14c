import { z } from 'zod';
import { idSchema } from '../../id.ts';
import type { Art } from '../art.ts';
import { cornersOf, type Point } from '../geometry.ts';
import { pathToRings } from '../path-data.ts';
import { common, type Kind } from './kind.ts';

export const stampSchema = z.object({
  kind: z.literal('stamp'),
  ...common,
  art: idSchema,
  symbol: idSchema.optional(),
});
export type Stamp = z.infer<typeof stampSchema>;

const artRings = new WeakMap<Art, Point[][]>();

/** It serves every kind whose look is a piece of the campaign's art. */
export const stamp: Kind<{ art: string }> = {
  coats(mark, mural) {
    const art = mural.art.get(mark.art);
    return art?.photo ? [{ photo: art }] : (art?.shapes ?? []);
  },
  rings(mark, mural) {
    const art = mural.art.get(mark.art);
    if (!art) return [];
    if (art.photo) return [cornersOf(art.box)];
    const rings = artRings.get(art) ?? art.shapes.flatMap(({ d }) => pathToRings(d, 2));
    artRings.set(art, rings);
    return rings;
  },
  bounds: (mark, mural) => mural.art.get(mark.art)?.box ?? { minX: 0, minY: 0, maxX: 0, maxY: 0 },
  blocks: () => 'figure',
};
