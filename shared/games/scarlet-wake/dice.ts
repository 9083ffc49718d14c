import { z } from 'zod';
import { sum } from '../../sum.ts';
import {
  type AnyTrait,
  anyTraitSchema,
  BOSS_TRAITS,
  type BossScores,
  nameOnSheet,
  type Scores,
  TOP_SCORE,
  TRAITS,
} from './traits.ts';

/** Permanent Fire's dice are Name's. `rank` is a Peon's, and `order` is the d12 of the turn order. */
export const dieSchema = z.object({
  sides: z.int().min(4).max(12),
  source: z.union([anyTraitSchema, z.enum(['fire', 'rank', 'order'])]),
});
export type Die = z.infer<typeof dieSchema>;
export type Pool = Die[];

/** `faces` follow the pool's order, and are null where real dice gave only a total. */
export const throwSchema = z.object({
  /** The PC who rolled, or null for the opposition. */
  seat: z.int().min(0).nullable(),
  pool: z.array(dieSchema),
  faces: z.array(z.int().min(1)).nullable(),
  total: z.int().min(0),
});
export type Throw = z.infer<typeof throwSchema>;

/** A score in bundles of five: 1 is a d4, 5 a d12, and 7 a d12 and a d6. */
export function diceOf(source: Die['source'], score: number): Pool {
  return Array.from({ length: Math.ceil(score / TOP_SCORE) }, (_, bundle) => ({
    sides: 2 + 2 * Math.min(TOP_SCORE, score - bundle * TOP_SCORE),
    source,
  }));
}

export function fireFrom(fuel: number): number {
  return fuel / 2;
}

export function actionPool(scores: Scores, fire = 0): Pool {
  const { name, permanentFire } = nameOnSheet(scores);
  return [
    ...diceOf('name', name),
    ...diceOf('name', permanentFire),
    ...TRAITS.filter((trait) => trait !== 'name').flatMap((trait) => diceOf(trait, scores[trait])),
    ...diceOf('fire', fire),
  ];
}

export function bossPool(name: number, scores: BossScores): Pool {
  return [...diceOf('name', name), ...BOSS_TRAITS.flatMap((trait) => diceOf(trait, scores[trait]))];
}

export function peonPool(rank: number): Pool {
  return Array.from({ length: rank }, () => ({ sides: 4, source: 'rank' }));
}

/** The dice of the traits that apply. A Peon's always do. */
export function narrowed(pool: Pool, traits: readonly AnyTrait[]): Pool {
  return pool.filter(({ source }) => source === 'rank' || traits.some((trait) => trait === source));
}

export function traitsIn(pool: Pool): AnyTrait[] {
  return anyTraitSchema.options.filter((trait) => pool.some(({ source }) => source === trait));
}

export function rangeOf(pool: Pool): { least: number; most: number } {
  return { least: pool.length, most: sum(pool.map(({ sides }) => sides)) };
}

/** "d6 + 2d12". */
export function poolWords(pool: Pool): string {
  const sizes = [...new Set(pool.map(({ sides }) => sides))].sort((a, b) => a - b);
  const terms = sizes.map((size) => {
    const count = pool.filter(({ sides }) => sides === size).length;
    return `${count > 1 ? count : ''}d${size}`;
  });
  return terms.join(' + ') || 'no dice';
}
