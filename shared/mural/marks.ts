import { z } from 'zod';
import { idSchema } from '../id.ts';
import { coordinateSchema, letteringSchema } from './art.ts';
import { colorSchema } from './pigments.ts';
import { packedSchema } from './samples.ts';

export const MAX_RINGS = 2_000;

const share = z.number().min(0).max(1);
const factor = z.number().min(-1e4).max(1e4);

const matrixSchema = z
  .tuple([factor, factor, factor, factor, coordinateSchema, coordinateSchema])
  .refine(([a, b, c, d]) => Math.abs(a * d - b * c) > 1e-10, 'A mark cannot be flattened to nothing');

/** Everything that turns raw samples into ink. A retuned brush takes a new version. */
const brushSchema = z.object({
  kind: z.enum(['pen', 'brush', 'wash']),
  version: z.literal(1),
  size: z.number().min(0.05).max(1_000),
  /** The stabiliser's reach along the stroke, in sheet units. */
  steady: z.number().min(0).max(1_000),
  /** The exponent of the pressure curve: under 1 is soft, over 1 firm. */
  curve: z.number().min(0.2).max(5),
  /** In place of the kind's usual one. */
  opacity: share.optional(),
});
export type Brush = z.infer<typeof brushSchema>;

/** Binds a mark to what the rules proposed. Ink that redraws a proposal shares its tie. */
const tieSchema = z.object({
  key: idSchema,
  label: z.string().max(200),
  /** The rules step that proposed it. */
  step: z.int().min(0),
  site: idSchema.optional(),
  /** What it counts as at its site, such as `corpse:croen`. */
  role: idSchema.optional(),
});
export type Tie = z.infer<typeof tieSchema>;

const editable = {
  layer: idSchema,
  /** Order within the layer; higher is in front. */
  z: z.number(),
  color: colorSchema,
  /** From the mark's own coordinates to the sheet's. */
  at: matrixSchema,
  /** A guide is faint on the screen and never exported. */
  show: z.enum(['shown', 'hidden', 'guide']),
  tie: tieSchema.nullable(),
};
const common = { id: idSchema, ...editable };

export const patchSchema = z.object(editable).partial();
export type Patch = z.infer<typeof patchSchema>;

export const strokeSchema = z.object({
  kind: z.literal('stroke'),
  ...common,
  brush: brushSchema,
  samples: packedSchema,
  /** The part that the cutting eraser left, as shares of the whole length. */
  span: z.tuple([share, share]).optional(),
});

const fillSchema = z.object({
  kind: z.literal('fill'),
  ...common,
  rings: z.array(packedSchema).min(1).max(MAX_RINGS),
  opacity: share,
});

const stampSchema = z.object({ kind: z.literal('stamp'), ...common, art: idSchema, symbol: idSchema.optional() });

const textSchema = z.object({ kind: z.literal('text'), ...common, art: idSchema, lettering: letteringSchema });

/** A photo or scan. Its art has a `photo` and no shapes. */
const pictureSchema = z.object({ kind: z.literal('picture'), ...common, art: idSchema });

export const markSchema = z.discriminatedUnion('kind', [
  strokeSchema,
  fillSchema,
  stampSchema,
  textSchema,
  pictureSchema,
]);
export type Mark = z.infer<typeof markSchema>;
export type Stroke = z.infer<typeof strokeSchema>;
export type Fill = z.infer<typeof fillSchema>;
export type Stamp = z.infer<typeof stampSchema>;
export type Text = z.infer<typeof textSchema>;
export type Picture = z.infer<typeof pictureSchema>;

export function isFreehand(mark: Mark): mark is Stroke | Fill {
  return mark.kind === 'stroke' || mark.kind === 'fill';
}
