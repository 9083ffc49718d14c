import type { Chance } from './game.ts';

export function oneOf<T>(items: readonly T[], chance: Chance): T {
  // Chance refuses a bound of 0, so there is always an item.
  return items[chance(items.length)] as T;
}

export function shuffle<T>(items: readonly T[], chance: Chance): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(chance(left.length), 1));
}
