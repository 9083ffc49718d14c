import { z } from 'zod';
import { idSchema } from '../id.ts';
import { grainSchema } from './grain/grains.ts';
import { colorSchema } from './pigments.ts';

export const coordinateSchema = z.number().min(-1e6).max(1e6);

export const boxSchema = z.object({
  minX: coordinateSchema,
  minY: coordinateSchema,
  maxX: coordinateSchema,
  maxY: coordinateSchema,
});

/** One filled path. Without a colour of its own it takes the mark's. */
export const shapeSchema = z.object({
  d: z
    .string()
    .max(2_000_000)
    .regex(/^[MmLlHhVvCcSsQqTtAaZz\d\s.,eE+-]*$/, 'Expected SVG path data'),
  color: colorSchema.optional(),
  opacity: z.number().min(0).max(1).optional(),
  evenOdd: z.boolean().optional(),
  grain: grainSchema.optional(),
  /** How much lighter than its colour it is; see `tinted`. */
  tint: z.number().min(0).max(1).optional(),
});
export type Shape = z.infer<typeof shapeSchema>;

/**
 * A stamp's art is centred on the origin with its longer side this long. Lettering has this em,
 * and its origin on the first baseline, at the point that it is aligned to.
 */
export const ART_SIZE = 100;

/** In characters of its data URI. librsvg reads no attribute past ten million. */
export const MAX_PHOTO_LENGTH = 9_000_000;

/** Only what every exporter can draw, and never an address outside the campaign. */
const photoSchema = z
  .string()
  .max(MAX_PHOTO_LENGTH)
  .regex(/^data:image\/(jpeg|png);base64,[A-Za-z0-9+/]+={0,2}$/, 'Expected a JPEG or PNG as a data URI');

/** What a stamp, a text or a picture looks like. A campaign keeps its own copy, so no later library or font changes it. */
export const artSchema = z.object({
  /** A hash of the content, or random for a photo. */
  id: idSchema,
  box: boxSchema,
  shapes: z.array(shapeSchema).max(5_000),
  /** Stretched over `box`. */
  photo: photoSchema.optional(),
  /** Whose licence asks for a credit wherever this art is shared. */
  credit: z.literal('game-icons').optional(),
});
export type Art = z.infer<typeof artSchema>;

export const letteringSchema = z.object({
  text: z.string().min(1).max(2_000),
  /** Cinzel bold, Cinzel, Alegreya and Alegreya italic. */
  face: z.enum(['title', 'caption', 'story', 'italic']),
  align: z.enum(['left', 'centre', 'right']),
  /** Lines wrap at this many ems. */
  wrap: z.number().min(1).max(200).optional(),
});
export type Lettering = z.infer<typeof letteringSchema>;
