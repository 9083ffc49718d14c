import { z } from 'zod';
import { boxAround, grow, type Point } from '../geometry.ts';
import { outlineOf } from '../ink/outline.ts';
import { spineOf } from '../ink/spine.ts';
import { brushSchema, mediumOf } from '../media/media.ts';
import { extentOf, packedSchema, unpackSamples } from '../samples.ts';
import { type ArtHolder, common, type Kind, share, TOLERANCE } from './kind.ts';

export const strokeSchema = z.object({
  kind: z.literal('stroke'),
  ...common,
  brush: brushSchema,
  samples: packedSchema,
  /** The part that the cutting eraser left, as shares of the whole length. */
  span: z.tuple([share, share]).optional(),
});
export type Stroke = z.infer<typeof strokeSchema>;

export function opacityOf({ brush }: Stroke): number {
  return brush.opacity ?? mediumOf(brush).opacity;
}

function rings({ brush, samples, span }: Stroke, _: ArtHolder, tolerance: number): Point[][] {
  // A hairline needs more care than its distance from the eye suggests.
  const fine = Math.min(tolerance, brush.size / 16);
  return [outlineOf(spineOf(brush, unpackSamples(samples), fine, span), fine)];
}

export const stroke: Kind<Stroke> = {
  rings,
  coats: (mark, mural, tolerance) => [
    { rings: rings(mark, mural, tolerance), opacity: opacityOf(mark), width: mark.brush.size },
  ],
  bounds(mark, mural) {
    if (mark.span) return grow(boxAround(rings(mark, mural, TOLERANCE).flat()), TOLERANCE * 2);
    const { box, longestStep } = extentOf(mark.samples);
    // The curve between two samples bulges by less than a quarter of their distance.
    return grow(box, (mark.brush.size * mediumOf(mark.brush).widest) / 2 + longestStep / 4);
  },
  blocks: ({ brush }) => (brush.kind === 'wash' ? 'nothing' : 'ink'),
};
