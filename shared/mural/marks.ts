import { z } from 'zod';
import type { Art } from './art.ts';
import { type Fill, fill, fillSchema } from './marks/fill.ts';
import type { ArtHolder, Kind, Tie } from './marks/kind.ts';
import { type Picture, picture, pictureSchema } from './marks/picture.ts';
import { type Stamp, stamp, stampSchema } from './marks/stamp.ts';
import { type Stroke, stroke, strokeSchema } from './marks/stroke.ts';
import { type Text, text, textSchema } from './marks/text.ts';

export type { Fill, Picture, Stamp, Stroke, Text };

export const markSchema = z.discriminatedUnion('kind', [
  strokeSchema,
  fillSchema,
  stampSchema,
  textSchema,
  pictureSchema,
]);
export type Mark = z.infer<typeof markSchema>;

export const MARK_FIELDS = [...new Set(markSchema.options.flatMap(({ shape }) => Object.keys(shape)))];

const KINDS: { [M in Mark as M['kind']]: Kind<M> } = { stroke, fill, stamp, text, picture };

export function kindOf(mark: Mark): Kind<Mark> {
  return KINDS[mark.kind];
}

/** Its shape is its own and not a piece of art, so the eraser can cut it. */
export function isFreehand(mark: Mark): mark is Stroke | Fill {
  return !('art' in mark);
}

/** The rules placed it. Any other mark with a tie is the artist's drawing of it, or part of that drawing. */
export function isProposed(mark: Mark): mark is (Stamp | Text) & { tie: Tie } {
  return mark.tie !== null && !mark.tie.byHand && (mark.kind === 'stamp' || mark.kind === 'text');
}

/** The art that it shows, or that its brush repeats. */
export function artIdOf(mark: Mark): string | undefined {
  if (mark.kind === 'stroke') return mark.brush.art;
  return 'art' in mark ? mark.art : undefined;
}

/** Whether it needs art that is not among `held`. */
export function lacksArt(mark: Mark, held: { has(id: string): boolean }): boolean {
  const id = artIdOf(mark);
  return id !== undefined && !held.has(id);
}

export function artOf(mark: Mark, mural: ArtHolder): Art | undefined {
  const id = artIdOf(mark);
  return id === undefined ? undefined : mural.art.get(id);
}

export function textOf(mark: Mark | undefined): string | undefined {
  return mark && kindOf(mark).text?.(mark);
}
