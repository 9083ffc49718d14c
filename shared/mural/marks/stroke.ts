import { z } from 'zod';
import { overlapOf } from '../clip.ts';
import type { Rings } from '../coats.ts';
import { boxAround, grow, type Point } from '../geometry.ts';
import type { Disc } from '../ink/disc.ts';
import { outlineOf } from '../ink/outline.ts';
import { spineOf } from '../ink/spine.ts';
import { brushSchema, mediumOf } from '../media/media.ts';
import { AT_EASE } from '../media/medium.ts';
import { patternCoats } from '../patterns/pattern.ts';
import { extentOf, packedSchema, unpackSamples } from '../samples.ts';
import { untangled } from '../tangle.ts';
import { type ArtHolder, areaSchema, common, type Kind, share, TOLERANCE } from './kind.ts';

export const strokeSchema = z.object({
  kind: z.literal('stroke'),
  ...common,
  brush: brushSchema.refine(
    ({ kind, motif, art }) => [motif, art].filter(Boolean).length === (kind === 'pattern' ? 1 : 0),
    'A pattern brush needs either a motif or a piece of art, and no other brush takes one',
  ),
  samples: packedSchema,
  /** The part that the cutting eraser left, as shares of the whole length. */
  span: z.tuple([share, share]).optional(),
  /** It shows only here: in the region that it stayed inside, less what the eraser carved away. */
  within: areaSchema.optional(),
  /** It stayed inside a region, and so is no outline for the next stroke that does. */
  held: z.literal(true).optional(),
});
export type Stroke = z.infer<typeof strokeSchema>;

export function opacityOf({ brush }: Stroke): number {
  return brush.opacity ?? mediumOf(brush).opacity;
}

/** A hairline needs more care than its distance from the eye suggests. */
function finer({ brush }: Stroke, tolerance: number): number {
  return Math.min(tolerance, brush.size / 16);
}

function spineAt({ brush, samples, span }: Stroke, tolerance: number): Disc[] {
  return spineOf(brush, unpackSamples(samples), tolerance, span);
}

function shown({ within }: Stroke, rings: Point[][]): Point[][] {
  return within ? overlapOf(untangled(rings), untangled(within.map(unpackSamples))) : untangled(rings);
}

function rings(mark: Stroke, mural: ArtHolder, tolerance: number): Point[][] {
  if (mark.brush.kind === 'pattern')
    return shown(
      mark,
      patternCoats(mark, mural, 1).flatMap((coat) => coat.rings),
    );
  const fine = finer(mark, tolerance);
  return shown(mark, [outlineOf(spineAt(mark, fine), fine)]);
}

function coats(mark: Stroke, mural: ArtHolder, coarse: number): Rings[] {
  const { brush, samples } = mark;
  const [medium, opacity] = [mediumOf(brush), opacityOf(mark)];
  const finished = (coat: Rings): Rings => ({ ...coat, rings: shown(mark, coat.rings), width: brush.size });
  if (brush.kind === 'pattern') return patternCoats(mark, mural, opacity).map(finished);
  if (!medium.coats) return [{ rings: rings(mark, mural, coarse), opacity, width: brush.size }];
  const tolerance = finer(mark, coarse);
  const spine = spineAt(mark, tolerance);
  const last = spine.at(-1);
  const length = last?.share ? last.along / last.share : 0;
  const seed = [...samples.slice(0, 8)].reduce((sum, digit) => (sum * 31 + digit.charCodeAt(0)) | 0, 0);
  return medium.coats({ spine, size: brush.size, length, seed, opacity, tolerance }).map(finished);
}

export const stroke: Kind<Stroke> = {
  rings,
  coats,
  bounds(mark, mural) {
    const { size } = mark.brush;
    const { widest, widestAtEase = widest, bleed = 0 } = mediumOf(mark.brush);
    if (mark.span) return grow(boxAround(rings(mark, mural, TOLERANCE).flat()), TOLERANCE * 2 + bleed * size);
    const { box, longestStep, lean } = extentOf(mark.samples);
    // The curve between two samples bulges by less than a quarter of their distance.
    return grow(box, size * ((lean > AT_EASE ? widest : widestAtEase) / 2 + bleed) + longestStep / 4);
  },
  blocks: ({ brush }) => (brush.kind === 'wash' ? 'nothing' : 'ink'),
  staysOnGround: ({ brush }) => brush.version > 1,
  wetness: (mark) => (mediumOf(mark.brush).isWet ? opacityOf(mark) : undefined),
};
