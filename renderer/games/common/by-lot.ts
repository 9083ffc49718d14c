import { scatter, seedOf } from '../../../shared/mural/scatter.ts';

/** An order that nobody can guess by eye, and that the same `occasion` always gives again, even after a restart. */
export function byLot<T>(items: T[], occasion: string): T[] {
  const draw = scatter(seedOf(occasion));
  return items
    .map((item) => ({ item, lot: draw(0, 1) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}
