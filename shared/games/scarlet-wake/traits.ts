import { z } from 'zod';
import { sum } from '../../sum.ts';

/** The traits that a new PC buys with points. */
export const BOUGHT_TRAITS = ['style', 'weapon', 'luck', 'grudge'] as const;
export const TRAITS = ['name', ...BOUGHT_TRAITS, 'honour'] as const;
/** The traits that a Boss buys with points. Its Name is the number of Lists that it is on. */
export const BOSS_TRAITS = ['style', 'weapon', 'luck', 'crime'] as const;
export const DEPRIVABLE_TRAITS = ['name', 'weapon', 'luck', 'grudge'] as const;

export type BoughtTrait = (typeof BOUGHT_TRAITS)[number];
export type Trait = (typeof TRAITS)[number];
export type BossTrait = (typeof BOSS_TRAITS)[number];
export type DeprivableTrait = (typeof DEPRIVABLE_TRAITS)[number];
export type AnyTrait = Trait | BossTrait;

export const traitSchema = z.enum(TRAITS);
export const anyTraitSchema = z.enum([...TRAITS, 'crime']);

/** Name alone may pass 5: what is over is permanent Fire. */
export type Scores = Record<Trait, number>;
export type BossScores = Record<BossTrait, number>;

export const TOP_SCORE = 5;
export const POINTS = { usual: 8, most: 20 } as const;

export const TRAIT_NAMES: Record<AnyTrait, string> = {
  name: 'Name',
  style: 'Style',
  weapon: 'Weapon',
  luck: 'Luck',
  grudge: 'Grudge',
  honour: 'Honour',
  crime: 'Crime',
};

/** The checklist of an opposed roll. */
export const APPLIES_WHEN: Record<AnyTrait, string> = {
  name: 'They know who this is, by face or by fame.',
  style: 'It is done with some flair.',
  weapon: 'Their own Weapon is in hand, and it helps.',
  luck: 'They have their lucky charm.',
  grudge: 'The opponent is hated, or stands in the way of a Boss.',
  honour: 'Always, except in a Dilemma.',
  crime: 'The wrong that they did bears on it.',
};

export function leastOf(trait: Trait): number {
  return trait === 'name' || trait === 'honour' ? 0 : 1;
}

/** The nearest score that this trait may have. */
export function withinBounds(trait: Trait, score: number): number {
  return Math.max(leastOf(trait), trait === 'name' ? score : Math.min(score, TOP_SCORE));
}

/** Name as the sheet shows it. */
export function nameOnSheet({ name }: Scores): { name: number; permanentFire: number } {
  return { name: Math.min(name, TOP_SCORE), permanentFire: Math.max(0, name - TOP_SCORE) };
}

/** The final score. */
export function totalOf(scores: Scores): number {
  return sum(TRAITS.map((trait) => scores[trait]));
}

export function maxFuelOf(scores: Scores): number {
  return 2 * totalOf(scores);
}

export function traitPointsOf(scores: BossScores): number {
  return sum(BOSS_TRAITS.map((trait) => scores[trait]));
}

export function maxKarmaOf(scores: BossScores): number {
  return 2 * traitPointsOf(scores);
}

/** What each killer gains of a Boss's Name. */
export function shareOfName(name: number, killers: number): number {
  return Math.ceil(name / killers);
}
