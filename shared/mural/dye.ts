import type { Art } from './art.ts';
import { channelsOf, lightnessOf } from './rgb.ts';
import { tinted } from './tint.ts';

const known = new WeakMap<Art, Art>();

const lightnessOfHex = (color: string): number => lightnessOf(channelsOf(color));

/** Art with no colours of its own: its darkest takes the mark's colour, and each lighter one a tint of that. */
export function dyed(art: Art): Art {
  if (art.shapes.every(({ color }) => !color)) return art;
  const darkest = Math.min(0.5, ...art.shapes.map(({ color }) => (color ? lightnessOfHex(color) : 0)));
  const one = known.get(art) ?? {
    ...art,
    id: `${art.id}:dyed`,
    shapes: art.shapes.map(({ color, ...shape }) => {
      if (!color) return shape;
      const tint = Math.max(0, (lightnessOfHex(tinted(color, shape.tint)) - darkest) / (1 - darkest));
      return { ...shape, tint: Math.round(tint * 90) / 100 };
    }),
  };
  known.set(art, one);
  return one;
}
