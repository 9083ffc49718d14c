import { z } from 'zod';
import { sum } from '../../sum.ts';
import { counted, listed } from '../../words.ts';
import { type BossScores, traitPointsOf } from './traits.ts';

export const PLACES = [1, 2, 3, 4, 5] as const;
export const RANKS = [1, 2, 3, 4, 5] as const;
export const BUDGET = { traitPoints: 80, peonPoints: 150, peonsOfEachRank: 10 } as const;

export const methodSchema = z.enum(['rigid', 'flexible']);
export type Method = z.infer<typeof methodSchema>;

/** How many Peons there are of each Rank, R1 first. */
export const ranksSchema = z.array(z.int().min(0).max(BUDGET.peonPoints)).length(RANKS.length);
export type Ranks = z.infer<typeof ranksSchema>;

/** What a Boss costs a List. */
export interface Bought {
  place: number;
  scores: BossScores;
  ranks: Ranks;
}

/** What a List has left to spend. Below 0 is overspent. */
export interface Budget {
  traitPoints: number;
  peonPoints: number;
  /** Of the rigid method's ten of each Rank. */
  ranks: number[];
}

/** A Boss's trait points by the rigid method. */
export function rigidPointsAt(place: number): number {
  return 10 + 2 * place;
}

export function peonPointsOf(ranks: Ranks): number {
  return sum(ranks.map((count, index) => count * (index + 1)));
}

export function budgetOf(list: Bought[]): Budget {
  return {
    traitPoints: BUDGET.traitPoints - sum(list.map(({ scores }) => traitPointsOf(scores))),
    peonPoints: BUDGET.peonPoints - sum(list.map(({ ranks }) => peonPointsOf(ranks))),
    ranks: RANKS.map((rank) => BUDGET.peonsOfEachRank - sum(list.map(({ ranks }) => ranks[rank - 1] ?? 0))),
  };
}

function unspent(left: number, noun: string): string[] {
  if (left === 0) return [];
  return [left > 0 ? `${counted(left, noun)} left to spend.` : `${counted(-left, noun)} too many.`];
}

/** What keeps a List from being legal, in words. */
export function faultsOf(method: Method, list: Bought[]): string[] {
  const budget = budgetOf(list);
  const missing = PLACES.filter((place) => !list.some((boss) => boss.place === place));
  const gaps = missing.map((place) => `There is no Boss ${place}.`);
  if (method === 'flexible') {
    return [...gaps, ...unspent(budget.traitPoints, 'trait point'), ...unspent(budget.peonPoints, 'Peon point')];
  }
  return [
    ...gaps,
    ...list.flatMap(({ place, scores }) =>
      unspent(rigidPointsAt(place) - traitPointsOf(scores), 'trait point').map((fault) => `Boss ${place}: ${fault}`),
    ),
    ...budget.ranks.flatMap((left, index) => unspent(left, `R${index + 1} Peon`)),
  ];
}

/** "Brass Abbot and 2 R2 Peons". Only Peons come several to a name. */
export function captorWords(names: string[]): string {
  return listed(
    [...new Set(names)].map((name) => {
      const count = names.filter((other) => other === name).length;
      return count > 1 ? counted(count, name) : name;
    }),
  );
}

/** "6 R2 and 2 R5" as its terms. */
export function rankTerms(ranks: Ranks): string[] {
  return ranks.flatMap((count, index) => (count > 0 ? [`${count} R${index + 1}`] : []));
}
