import { z } from 'zod';
import { idSchema } from '../../id.ts';
import { type Art, coordinateSchema } from '../art.ts';
import type { Coat } from '../coats.ts';
import type { Box, Point } from '../geometry.ts';
import { colorSchema } from '../pigments.ts';
import { MAX_SAMPLES, packedSchema, packPoints } from '../samples.ts';

/** How far an outline may stray from the true curve, in sheet units, unless the caller needs finer. */
export const TOLERANCE = 0.1;

const MAX_RINGS = 2_000;
export const areaSchema = z.array(packedSchema).min(1).max(MAX_RINGS);

/** Null if it is too intricate to store. */
export function packArea(area: Point[][]): string[] | null {
  return area.length > MAX_RINGS || area.some((ring) => ring.length > MAX_SAMPLES) ? null : area.map(packPoints);
}

export const share = z.number().min(0).max(1);
const factor = z.number().min(-1e4).max(1e4);

export const matrixSchema = z
  .tuple([factor, factor, factor, factor, coordinateSchema, coordinateSchema])
  .refine(([a, b, c, d]) => Math.abs(a * d - b * c) > 1e-10, 'A mark cannot be flattened to nothing');

/** Binds a mark to what the rules proposed. Ink that redraws a proposal shares its tie. */
const tieSchema = z.object({
  key: idSchema,
  label: z.string().max(200),
  /** The rules step that proposed it. */
  step: z.int().min(0),
  site: idSchema.optional(),
  /** What it counts as at its site, such as `corpse:croen`. */
  role: idSchema.optional(),
  /** On a stamp, text or picture that is the artist's and not the rules'. Strokes and fills always are. */
  byHand: z.literal(true).optional(),
});
export type Tie = z.infer<typeof tieSchema>;

export const MAX_NESTING = 16;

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
  /** The groups that it is in, outermost first. A patch takes it out of all with an empty list. */
  groups: z.array(idSchema).max(MAX_NESTING).optional(),
};
export const common = { id: idSchema, ...editable };

export const patchSchema = z.object(editable).partial();
export type Patch = z.infer<typeof patchSchema>;

export interface ArtHolder {
  art: ReadonlyMap<string, Art>;
}

/** All that depends on a mark's kind. Shapes are in the mark's own coordinates, and stray by at most `tolerance`. */
export interface Kind<M> {
  coats(mark: M, mural: ArtHolder, tolerance: number): Coat[];
  /** What it covers, for hit tests and the eraser. */
  rings(mark: M, mural: ArtHolder, tolerance: number): Point[][];
  /** Quick, and perhaps a little loose. */
  bounds(mark: M, mural: ArtHolder): Box;
  /** How the rules' marks keep clear of it. A `figure` counts by its box unless it is large. */
  blocks(mark: M): 'nothing' | 'ink' | 'figure' | 'box';
  text?(mark: M): string;
  /** Whether its paint stops at the edge of the hide or paper. */
  staysOnGround?(mark: M): boolean;
  /** The strength of a wash that runs together with its like; see `poolsOf`. */
  wetness?(mark: M): number | undefined;
}
