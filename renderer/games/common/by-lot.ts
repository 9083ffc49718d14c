import { scatter } from '../../../shared/mural/scatter.ts';

/** An order that nobody can guess by eye, and that the same `occasion` always gives again, even after a restart. */
export function byLot<T>(items: T[], occasion: string): T[] {
  const seed = [...occasion].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16_777_619), 0);
  const draw = scatter(seed);
  return items
    .map((item) => ({ item, lot: draw(0, 1) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}
