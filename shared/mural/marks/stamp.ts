import { z } from 'zod';
import { idSchema } from '../../id.ts';
import type { Art, Shape } from '../art.ts';
import { cornersOf, type Point } from '../geometry.ts';
import { pathToRings } from '../path-data.ts';
import { common, type Kind } from './kind.ts';

/** Shapes with no grain of their own are laid as pigment. */
export const grained = z.literal(true).optional();

export const stampSchema = z.object({
  kind: z.literal('stamp'),
  ...common,
  art: idSchema,
  symbol: idSchema.optional(),
  grained,
});
export type Stamp = z.infer<typeof stampSchema>;

const artRings = new WeakMap<Art, Point[][]>();
const grainedShapes = new WeakMap<Art, Shape[]>();

/** The same objects each time, so that a painter makes their paths once. */
function grainedShapesOf(art: Art): Shape[] {
  const shapes = grainedShapes.get(art) ?? art.shapes.map((shape): Shape => ({ grain: 'dense', ...shape }));
  grainedShapes.set(art, shapes);
  return shapes;
}

/** It serves every kind whose look is a piece of the campaign's art. */
export const stamp: Kind<Pick<Stamp, 'art' | 'grained'>> = {
  coats(mark, mural) {
    const art = mural.art.get(mark.art);
    if (!art) return [];
    if (art.photo) return [{ photo: art }];
    return mark.grained ? grainedShapesOf(art) : art.shapes;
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
