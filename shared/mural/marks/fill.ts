import { z } from 'zod';
import { inflated, unite } from '../clip.ts';
import type { Rings } from '../coats.ts';
import { boxAround, grow, type Point } from '../geometry.ts';
import type { GrainId } from '../grain/grains.ts';
import { washCoats } from '../media/wet-wash.ts';
import { unpackSamples } from '../samples.ts';
import { untangled } from '../tangle.ts';
import { areaSchema, common, type Kind, share, TOLERANCE } from './kind.ts';

export const textureSchema = z.enum(['flat', 'pigment', 'wash', 'hatching', 'dots', 'scales', 'bricks']);
export type Texture = z.infer<typeof textureSchema>;

export const fillSchema = z.object({
  kind: z.literal('fill'),
  ...common,
  rings: areaSchema,
  opacity: share,
  /** With none it is flat, and may run off the ground. */
  texture: textureSchema.optional(),
});
export type Fill = z.infer<typeof fillSchema>;

/** Pen marks in the colour, over a tint of it that hides the land behind. */
function drawn(grain: GrainId, tint: number): (rings: Point[][], opacity: number) => Rings[] {
  return (rings, opacity) => [
    { rings, opacity, grain: 'dense', tint },
    { rings, opacity, grain },
  ];
}

/** Murals depend on a released texture, so it never changes. */
export const TEXTURES: Record<Texture, (rings: Point[][], opacity: number) => Rings[]> = {
  flat: (rings, opacity) => [{ rings, opacity }],
  pigment: (rings, opacity) => [
    { rings, opacity, grain: 'dense' },
    { rings, opacity: opacity * 0.3, grain: 'cloud', tint: 0.35 },
  ],
  wash(rings, opacity) {
    const area = unite(rings);
    return washCoats((by) => (by ? inflated(area, -by) : area), [], opacity);
  },
  hatching: drawn('hatching', 0.8),
  dots: drawn('dots', 0.72),
  scales: drawn('scales', 0.55),
  bricks: drawn('bricks', 0.62),
};

function areaOf({ rings }: Fill): Point[][] {
  return untangled(rings.map(unpackSamples));
}

export const fill: Kind<Fill> = {
  rings: areaOf,
  coats: (mark) => TEXTURES[mark.texture ?? 'flat'](areaOf(mark), mark.opacity),
  bounds: ({ rings }) => grow(boxAround(rings.flatMap(unpackSamples)), TOLERANCE * 2),
  blocks: ({ opacity, layer }) => (opacity < 1 || layer === 'wash' ? 'nothing' : 'ink'),
  staysOnGround: ({ texture }) => texture !== undefined,
  wetness: ({ texture, opacity }) => (texture === 'wash' ? opacity : undefined),
};
