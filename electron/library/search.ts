import { fold } from '../store/fold.ts';

export const MAX_FOUND = 60;

function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Lower is closer: the same word, its singular or plural, its start, then any part of it. */
function gap(asked: string, word: string): number {
  if (word === asked) return 0;
  if ([`${word}s`, `${word}es`].includes(asked) || word === `${asked}s`) return 1;
  if (word.startsWith(asked)) return 2;
  return asked.length > 2 && word.includes(asked) ? 3 : Infinity;
}

/** The candidates whose names hold every word of the query, best first. Equals keep their order. */
export function bestMatches<T extends { name: string }>(query: string, candidates: T[]): T[] {
  const asked = wordsOf(query);
  if (asked.length === 0) return [];
  return candidates
    .map((candidate) => {
      const words = wordsOf(candidate.name);
      const total = asked.reduce((sum, one) => sum + Math.min(...words.map((word) => gap(one, word))), 0);
      return { candidate, total, length: words.length };
    })
    .filter(({ total }) => total < Infinity)
    .sort((a, b) => a.total - b.total || a.length - b.length)
    .slice(0, MAX_FOUND)
    .map(({ candidate }) => candidate);
}
